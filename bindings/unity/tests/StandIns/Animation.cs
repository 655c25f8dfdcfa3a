// A stand-in for Unity's Animator. It moves nothing, but sends its clips' events, also while one fades out.

using System;
using System.Collections.Generic;
using System.Linq;
using StandIns;

namespace UnityEngine
{
    public struct AnimatorStateInfo
    {
        public int shortNameHash { get; internal set; }

        public float normalizedTime { get; internal set; }
    }

    public struct AnimatorClipInfo
    {
        public AnimationClip clip { get; internal set; }
    }

    public sealed class AnimationEvent
    {
        public float time { get; set; }

        public string functionName { get; set; }

        public float floatParameter { get; set; }

        public int intParameter { get; set; }

        public string stringParameter { get; set; }

        public AnimatorClipInfo animatorClipInfo { get; internal set; }

        public bool isFiredByAnimator { get; internal set; }

        public AnimatorStateInfo animatorStateInfo { get; internal set; }
    }

    public struct Keyframe
    {
        public Keyframe(float time, float value) => this.time = time;

        public float time { get; }
    }

    public class AnimationCurve
    {
        public AnimationCurve(params Keyframe[] keys) => End = keys.Max(key => key.time);

        internal float End { get; }

        public static AnimationCurve Constant(float timeStart, float timeEnd, float value) => EaseInOut(timeStart, value, timeEnd, value);

        public static AnimationCurve EaseInOut(float timeStart, float valueStart, float timeEnd, float valueEnd) =>
            new(new Keyframe(timeStart, valueStart), new Keyframe(timeEnd, valueEnd));
    }

    public class Motion : Object { }

    public sealed class AnimationClip : Motion
    {
        public float length { get; private set; }

        public AnimationEvent[] events { get; set; } = Array.Empty<AnimationEvent>();

        public void SetCurve(string relativePath, Type type, string propertyName, AnimationCurve curve) => length = Math.Max(length, curve.End);
    }

    public class RuntimeAnimatorController : Object
    {
        internal Dictionary<int, AnimationClip> States { get; } = new();
    }

    public class Animator : Behaviour
    {
        private Playing current, fading, asked;
        private float fadeLeft;

        public RuntimeAnimatorController runtimeAnimatorController { get; set; }

        /// <summary>Clips and fades both run at it.</summary>
        public float speed { get; set; } = 1;

        public static int StringToHash(string name) => name.GetHashCode();

        public bool HasState(int layerIndex, int stateID) => layerIndex == 0 && runtimeAnimatorController.States.ContainsKey(stateID);

        public bool IsInTransition(int layerIndex) => fading != null;

        public AnimatorStateInfo GetCurrentAnimatorStateInfo(int layerIndex) => (fading ?? current)?.Info ?? default;

        public AnimatorStateInfo GetNextAnimatorStateInfo(int layerIndex) => fading == null ? default : current.Info;

        /// <summary>It takes effect as the Animator next advances.</summary>
        public void CrossFadeInFixedTime(int stateHashName, float fixedTransitionDuration, int layer, float fixedTimeOffset)
        {
            AnimationClip clip = runtimeAnimatorController.States[stateHashName];
            asked = new Playing { Clip = clip, Time = fixedTimeOffset, FadeIn = fixedTransitionDuration };
            Scene.Played.Add(clip.name);
        }

        /// <summary>Events are sent once both states have moved on, and so after a fade's last frame too.</summary>
        internal void Advance(float seconds)
        {
            if (asked != null) (fading, current, fadeLeft, asked) = (current, asked, asked.FadeIn, null);
            seconds *= speed;
            var passed = new[] { fading?.Pass(Math.Min(seconds, fadeLeft)), current?.Pass(seconds) }.Where(it => it != null).ToList();
            if ((fadeLeft -= seconds) <= 0) fading = null;
            foreach (AnimationEvent e in passed.SelectMany(events => events)) Scene.Send(gameObject, e);
        }

        private sealed class Playing
        {
            internal AnimationClip Clip;
            internal float Time, FadeIn;

            internal AnimatorStateInfo Info => new() { shortNameHash = StringToHash(Clip.name), normalizedTime = Time / Clip.length };

            internal IEnumerable<AnimationEvent> Pass(float seconds)
            {
                float from = Time;
                Time += seconds;
                return Clip.events.Where(it => from < it.time && it.time <= Time).Select(e =>
                {
                    (e.isFiredByAnimator, e.animatorStateInfo, e.animatorClipInfo) = (true, Info, new AnimatorClipInfo { clip = Clip });
                    return e;
                });
            }
        }
    }
}
