using UnityEditor;
using UnityEditor.Animations;
using UnityEngine;

namespace Bossforge.Samples
{
    /// <summary>Does what you would do by hand: an Animator with a state for each cue, events on its clips, and a scene.</summary>
    public static class GolemSetup
    {
        [MenuItem("Tools/Bossforge/Add the animated boss sample")]
        public static void AddToScene()
        {
            var golem = new GameObject("Golem");
            var hero = new GameObject("Hero");
            AddBody(golem, PrimitiveType.Cube, 2f);
            AddBody(hero, PrimitiveType.Capsule, 0.8f);
            golem.transform.position = new Vector3(3, 0, 2);
            hero.transform.position = new Vector3(-3, 0, 0);

            golem.AddComponent<Animator>().runtimeAnimatorController = MakeController();
            var boss = golem.AddComponent<AnimatedBoss>();
            string bundle = AssetDatabase.GUIDToAssetPath(AssetDatabase.FindAssets("golem t:BundleAsset")[0]);
            boss.bundle = AssetDatabase.LoadAssetAtPath<BundleAsset>(bundle);
            boss.target = hero.transform;
            boss.deathCue = "Die";

            var player = hero.AddComponent<Hero>();
            player.boss = boss;
            golem.AddComponent<Golem>().hero = player;

            Undo.RegisterCreatedObjectUndo(golem, "Add the golem");
            Undo.RegisterCreatedObjectUndo(hero, "Add the hero");
        }

        private static AnimatorController MakeController()
        {
            var controller = AnimatorController.CreateAnimatorControllerAtPath(AssetDatabase.GenerateUniqueAssetPath("Assets/Golem.controller"));
            AnimationClip[] clips =
            {
                Clip("Walk", "localPosition.y", AnimationCurve.EaseInOut(0, 1.2f, 0.4f, 1), At(0.35f, nameof(AnimatedBoss.FinishMove))),
                Attack("Punch", "localScale.z", windup: 0.7f, reach: 2.5f),
                Attack("Stomp", "localScale.y", windup: 1f, reach: 4f),
                Attack("Quake", "localScale.x", windup: 1.5f, reach: 6f),
                Clip("Roar", "localPosition.y", AnimationCurve.EaseInOut(0, 4, 1.5f, 1), At(1.45f, nameof(AnimatedBoss.FinishTransition))),
                Clip("Die", "localPosition.y", AnimationCurve.EaseInOut(0, 1, 1, -0.8f)),
            };
            foreach (AnimationClip clip in clips)
            {
                AssetDatabase.AddObjectToAsset(clip, controller);
                // The state takes the clip's name, which is the cue.
                controller.AddMotion(clip);
            }
            AssetDatabase.SaveAssets();
            return controller;
        }

        /// <summary>The body draws in, and bursts out as the strike lands.</summary>
        private static AnimationClip Attack(string cue, string scale, float windup, float reach)
        {
            float end = windup + 0.9f;
            var curve = new AnimationCurve(new Keyframe(0, 2), new Keyframe(windup - 0.1f, 1), new Keyframe(windup, 2 * reach), new Keyframe(end, 2));
            AnimationClip clip = Clip(
                cue, scale, curve,
                At(windup, nameof(Golem.Strike), reach),
                At(windup + 0.2f, nameof(AnimatedBoss.ReachSafePoint)),
                At(end - 0.05f, nameof(AnimatedBoss.FinishMove)));
            // Unity animates the three parts of a scale together.
            foreach (string other in new[] { "localScale.x", "localScale.y", "localScale.z" })
            {
                if (other != scale) clip.SetCurve("Body", typeof(Transform), other, AnimationCurve.Constant(0, end, 2));
            }
            return clip;
        }

        private static AnimationClip Clip(string cue, string property, AnimationCurve curve, params AnimationEvent[] events)
        {
            var clip = new AnimationClip { name = cue };
            clip.SetCurve("Body", typeof(Transform), property, curve);
            AnimationUtility.SetAnimationEvents(clip, events);
            return clip;
        }

        private static AnimationEvent At(float seconds, string function, float argument = 0) =>
            new() { time = seconds, functionName = function, floatParameter = argument };

        private static void AddBody(GameObject owner, PrimitiveType shape, float size)
        {
            GameObject body = GameObject.CreatePrimitive(shape);
            body.name = "Body";
            body.transform.SetParent(owner.transform);
            body.transform.localPosition = Vector3.up;
            body.transform.localScale = Vector3.one * size;
        }
    }
}
