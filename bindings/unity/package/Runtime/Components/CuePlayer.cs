using System;
using UnityEngine;

namespace Bossforge
{
    /// <summary>
    /// Plays cues on an Animator, and knows which of its events are from a clip that has been left behind.
    /// It is serializable, so that it outlasts a reload of scripts.
    /// </summary>
    [Serializable]
    internal struct CuePlayer
    {
        /// <summary>The state that was last cued, and one whose move was dropped with no cue to follow it.</summary>
        [SerializeField]
        private int cued, dropped;

        /// <summary>Until this time the last cue is known to be fading in.</summary>
        [SerializeField]
        private double fadingUntil;

        [SerializeField]
        private bool isRepeated;

        internal readonly bool HasCued => cued != 0;

        private static double FrameStart => Time.timeAsDouble - Time.deltaTime;

        private readonly bool IsFading => cued != 0 && FrameStart <= fadingUntil;

        /// <summary>Says whether the Animator has such a state.</summary>
        internal bool Play(Animator animator, int layer, string cue, float fadeSeconds)
        {
            int state = Animator.StringToHash(cue);
            if (!animator.HasState(layer, state)) return false;
            // The offset of 0 starts the state again if it is the one that is playing.
            animator.CrossFadeInFixedTime(state, fadeSeconds, layer, 0f);
            (isRepeated, cued, dropped) = (state == cued, state, 0);
            fadingUntil = Time.timeAsDouble + fadeSeconds;
            return true;
        }

        /// <summary>The clip that is playing no longer stands for anything.</summary>
        internal void Drop(Animator animator, int layer) => dropped = IsFading ? cued : Newest(animator, layer).shortNameHash;

        /// <summary>Call it on each frame. An Animator has a speed of its own, so only it knows when a fade ends.</summary>
        internal void Follow(Animator animator, int layer, bool isBossActing)
        {
            if (!IsFading && dropped == 0) return;
            int newest = Newest(animator, layer).shortNameHash;
            if (IsFading && animator.IsInTransition(layer) && newest == cued) fadingUntil = Math.Max(fadingUntil, Time.timeAsDouble);
            if (isBossActing && !IsFading && newest != dropped) dropped = 0;
        }

        internal readonly bool IsCurrent(AnimationEvent from, Animator animator, int layer, bool isBossActing)
        {
            int state = from.animatorStateInfo.shortNameHash;
            // The Animator may lead from the dropped state to others, which are of the same move.
            if (dropped != 0 && (state == dropped || !isBossActing)) return false;
            if (!IsFading) return true;
            // A state may fade into itself. Then the new one's events are those that it has got to.
            float reached = Newest(animator, layer).normalizedTime * from.animatorClipInfo.clip.length;
            return state == cued && (!isRepeated || from.time <= reached + 0.001f);
        }

        private static AnimatorStateInfo Newest(Animator animator, int layer) =>
            animator.IsInTransition(layer) ? animator.GetNextAnimatorStateInfo(layer) : animator.GetCurrentAnimatorStateInfo(layer);
    }
}
