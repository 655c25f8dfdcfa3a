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
    }

    public sealed class AnimationEvent
    {
        public float time { get; set; }

        public string functionName { get; set; }

        public float floatParameter { get; set; }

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
        private Playing current, fading;

        public RuntimeAnimatorController runtimeAnimatorController { get; set; }

        public static int StringToHash(string name) => name.GetHashCode();

        public bool HasState(int layerIndex, int stateID) => layerIndex == 0 && runtimeAnimatorController.States.ContainsKey(stateID);

        public void CrossFadeInFixedTime(int stateHashName, float fixedTransitionDuration, int layer, float fixedTimeOffset)
        {
            AnimationClip clip = runtimeAnimatorController.States[stateHashName];
            (fading, current) = (current, new Playing { Clip = clip, Time = fixedTimeOffset, End = clip.length });
            if (fading != null) fading.End = Math.Min(fading.End, fading.Time + fixedTransitionDuration);
            Scene.Played.Add(clip.name);
        }

        internal void Advance(float seconds)
        {
            foreach (Playing state in new[] { fading, current }.Where(it => it != null))
            {
                float from = state.Time;
                state.Time = Math.Min(from + seconds, state.End);
                foreach (AnimationEvent e in state.Clip.events.Where(it => from < it.time && it.time <= state.Time))
                {
                    e.isFiredByAnimator = true;
                    e.animatorStateInfo = new AnimatorStateInfo { shortNameHash = StringToHash(state.Clip.name) };
                    Scene.Send(gameObject, e);
                }
            }
        }

        private sealed class Playing
        {
            internal AnimationClip Clip;
            internal float Time, End;
        }
    }
}
