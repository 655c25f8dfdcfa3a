using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using StandIns;
using UnityEditor.Animations;
using UnityEngine;
using static Bossforge.Tests.Check;

namespace Bossforge.Tests
{
    /// <summary>The component <see cref="AnimatedBoss"/>, and the importer of its bundle.</summary>
    public static class AnimatedBossTests
    {
        private const string Knight = @"
            format = 1
            rules = 'boss'
            [enemy.knight]
            hp = 100
            move.slash = { cue = 'Slash', range = [0, 3], angle = [0, 60], timeout = '2s', then = { move = 'thrust' } }
            move.thrust = { cue = 'Thrust', weight = 0, timeout = '2s' }
            phase = [{ id = 'whole' }, { id = 'cracked', cue = 'Roar', at_hp = '70%', timeout = '4s' }]";

        public static void ItPlaysACueOnlyWhenTheTargetIsInRangeAndInFront()
        {
            AnimatedBoss boss = Make();
            foreach (Vector3 at in new[] { new Vector3(0, 0, 3.001f), new Vector3(2, 0, 0), new Vector3(0, 0, -2) })
            {
                boss.target.position = at;
                Scene.Frame(0.1f);
            }
            Lines("", Scene.Played);
            boss.transform.rotation = GroundAngle.Degrees(-90).ToRotation();
            Scene.Frame(0.1f);
            Lines("Slash", Scene.Played);
        }

        public static void ADuePhaseWaitsForTheSafePointAndTheRoarEndsIt()
        {
            AnimatedBoss boss = Make();
            List<string> heard = Listen(boss);
            boss.onMove.AddListener(heard.Add);
            Scene.Frame(0.25f);
            boss.ApplyDamage(30);
            Scene.Frame(0.125f);
            Lines("slash", heard);
            Scene.Frame(0.125f);
            Lines("slash, transition 1", heard);
            Scene.Frame(1);
            Scene.Frame(0.125f);
            Lines("slash, transition 1, phase 1, slash", heard);
            Lines("Slash, Roar, Slash", Scene.Played);
            Lines("", Scene.Warnings);
        }

        public static void TheEndOfAClipThatIsFadingOutDoesNotEndTheNextMove()
        {
            AnimatedBoss boss = Make();
            Scene.Frame(0.96f);
            boss.FinishMove(null);
            Scene.Frame(0.05f);
            Equal("thrust", boss.Boss.CurrentMove?.Label.Id);
        }

        public static void TheEndOfAClipDoesNotEndTheSameClipBegunAgain()
        {
            foreach (Action<AnimatedBoss> drop in new Action<AnimatedBoss>[] { it => it.CancelMove(), it => it.Restart() })
            {
                Scene.Clear();
                AnimatedBoss boss = Make();
                Scene.Frame(0.96f);
                drop(boss);
                for (int frames = 0; frames < 45; frames++) Scene.Frame(0.02f);
                Lines("Slash, Slash", Scene.Played);
                for (int frames = 0; frames < 10; frames++) Scene.Frame(0.02f);
                Lines("Slash, Slash, Thrust", Scene.Played);
            }
        }

        public static void TheEndOfARoarThatIsFadingOutDoesNotEndTheNextTransition()
        {
            AnimatedBoss boss = Make();
            boss.ApplyDamage(30);
            for (int frames = 0; frames < 48; frames++) Scene.Frame(0.02f);
            boss.Restart();
            boss.ApplyDamage(30);
            Scene.Frame(0.05f);
            Equal(true, boss.InTransition);
        }

        public static void AClipsEventsForOtherScriptsLeaveTheBossAlone()
        {
            string[] names = { "End", "Begin", "Open", "Play", "ApplyDamage", "Heal", "Restart" };
            AnimatedBoss boss = Make(names.Select(name => new AnimationEvent { time = 0.2f, functionName = name, floatParameter = 10, stringParameter = "Roar" }).ToArray());
            var sword = boss.gameObject.AddComponent<Sword>();
            boss.ApplyDamage(15);
            for (int frames = 0; frames < 3; frames++) Scene.Frame(0.25f);
            Equal((85, 10), (boss.Hp, sword.dealt));
            Lines("Slash", Scene.Played);
            Lines("", Scene.Warnings.Concat(Scene.Errors));
        }

        public static void AStunnedOrDeadOrCutBossDealsNoDamage()
        {
            var ways = new (Action<AnimatedBoss> Stop, float Dealt)[]
            {
                (_ => { }, 1),
                (boss => boss.CancelMove(), 0),
                (boss => boss.ApplyDamage(100), 0),
                (boss => boss.ApplyDamage(30), 0),
                (boss => boss.Restart(), 0),
            };
            foreach ((Action<AnimatedBoss> stop, float dealt) in ways)
            {
                Scene.Clear();
                AnimatedBoss boss = Make(At(0.9f, "Strike"));
                using Pack silent = Pack.FromToml(Knight.Replace("cue = 'Roar', ", ""));
                Scene.Inspect(boss.bundle, "bytes", silent.ToBundle());
                var sword = boss.gameObject.AddComponent<Sword>();
                for (int frames = 0; frames < 6; frames++) Scene.Frame(0.1f);
                boss.choosesMoves = false;
                stop(boss);
                for (int frames = 0; frames < 9; frames++) Scene.Frame(0.1f);
                Equal(dealt, sword.dealt);
            }
        }

        public static void AfterAStunTheSameClipStrikesAgain()
        {
            AnimatedBoss boss = Make(At(0.9f, "Strike"));
            var sword = boss.gameObject.AddComponent<Sword>();
            Scene.Frame(0.85f);
            boss.CancelMove();
            for (int frames = 0; frames < 48; frames++) Scene.Frame(0.02f);
            Equal(1, sword.dealt);
        }

        public static void HitStopInAFadeDoesNotLetTheOldClipEndTheNewMove()
        {
            AnimatedBoss boss = Make();
            Scene.Frame(0.96f);
            boss.FinishMove(null);
            Scene.Frame(0.01f);
            boss.GetComponent<Animator>().speed = 0;
            for (int frames = 0; frames < 10; frames++) Scene.Frame(0.05f);
            boss.GetComponent<Animator>().speed = 1;
            for (int frames = 0; frames < 3; frames++) Scene.Frame(0.05f);
            Lines("Slash, Thrust", Scene.Played);
        }

        public static void TheAnimatorMayBeOnAChild()
        {
            AnimatedBoss model = Make();
            var boss = new GameObject("Root").AddComponent<AnimatedBoss>();
            (boss.bundle, boss.target) = (model.bundle, model.target);
            Throws<InvalidOperationException>("no Animator", boss.Restart);
            Scene.Components.Remove(model);
            model.transform.SetParent(boss.transform);
            for (int frames = 0; frames < 5; frames++) Scene.Frame(0.25f);
            Lines("Slash, Thrust", Scene.Played);
        }

        public static void EachChangeOfHpIsToldOnce()
        {
            AnimatedBoss boss = Make();
            var told = new List<string>();
            boss.onHpChanged.AddListener(hp => told.Add($"{hp}"));
            Scene.Frame(0.1f);
            boss.ApplyDamage(10);
            boss.ApplyDamage(0);
            Scene.Frame(0.1f);
            boss.Heal(4);
            boss.Restart();
            Lines("100, 90, 94, 100", told);
        }

        public static void ATicketOutlastsAReloadOfScripts()
        {
            AnimatedBoss boss = Make();
            var sword = boss.gameObject.AddComponent<Sword>();
            Scene.Frame(0.25f);
            sword.ticket = boss.Boss.CurrentMove.Value.Ticket;
            Equal(true, boss.Boss.FinishMove(Scene.Reload(sword).ticket));
        }

        public static void AMoveThatIsCutOrTimesOutIsNamed()
        {
            AnimatedBoss boss = Make();
            var cut = new List<string>();
            boss.onMoveCut.AddListener(cut.Add);
            Scene.EventToLose = "FinishMove";
            for (int frames = 0; frames < 11; frames++) Scene.Frame(0.25f);
            Has("a timeout ended the move \"slash\"", Scene.Warnings.Single());
            boss.ApplyDamage(30);
            Lines("thrust", cut);
        }

        public static void ABossThatHadNoBundleFightsOnceItHasOne()
        {
            AnimatedBoss boss = Make();
            BundleAsset late = boss.bundle;
            boss.bundle = null;
            Throws<InvalidOperationException>("no bundle", () => Scene.Frame(0.1f));
            boss.bundle = late;
            boss.Restart();
            Scene.Frame(0.1f);
            Lines("Slash", Scene.Played);
        }

        public static void FractionsOfAnHpCarryOver()
        {
            AnimatedBoss boss = Make();
            for (int hits = 1; hits < 300; hits++) boss.ApplyDamage(0.1f);
            Equal((70.1f, 0), (boss.Hp, boss.CurrentPhaseIndex));
            boss.ApplyDamage(0.1f);
            Equal(1, boss.CurrentPhaseIndex);
        }

        public static void APausedOrSleepingBossBeginsNoMove()
        {
            AnimatedBoss boss = Make();
            Time.timeScale = 0;
            Scene.Frame(1);
            (Time.timeScale, boss.choosesMoves) = (1, false);
            Scene.Frame(1);
            Lines("", Scene.Played);
        }

        public static void AMoveGoesOnThroughAReloadOfScripts()
        {
            AnimatedBoss boss = Make();
            Scene.Frame(0.25f);
            ulong hash = boss.Boss.Hash;
            boss = Scene.Reload(boss);
            Equal(hash, boss.Boss.Hash);
            Scene.Frame(0.75f);
            Scene.Frame(0.25f);
            Lines("Slash, Thrust", Scene.Played);
        }

        public static void LoadingASavePlaysTheClipThatWasUnderWay()
        {
            AnimatedBoss boss = Make();
            boss.ApplyDamage(30);
            byte[] save = boss.Save();
            boss.Restart();
            Scene.Frame(0.25f);
            boss.Load(save);
            Scene.Frame(1);
            Lines("Roar, Slash, Roar", Scene.Played);
            Equal((1, false), (boss.CurrentPhaseIndex, boss.InTransition));
        }

        public static void ACueWithNoStateIsNamed()
        {
            AnimatedBoss boss = Make();
            boss.deathCue = "Fall";
            boss.ApplyDamage(100);
            Has("no state for the cue \"Fall\"", Scene.Warnings.Single());
        }

        public static void AWrongIdOrNoBundleIsNamed()
        {
            AnimatedBoss boss = Make();
            boss.enemy = "knigt";
            Throws<BossforgeException>("did you mean `knight`", boss.Restart);
            boss.bundle = null;
            Throws<InvalidOperationException>("Knight: its Animated Boss has no bundle", boss.Restart);
        }

        public static void ABundleThatIsImportedAgainIsUsedFromTheNextRestart()
        {
            AnimatedBoss boss = Make();
            boss.ApplyDamage(1);
            using Pack stronger = boss.bundle.Pack.With("enemy.knight.hp=250");
            Scene.Inspect(boss.bundle, "bytes", stronger.ToBundle());
            Equal(99, boss.Hp);
            boss.Restart();
            Equal(250, boss.Hp);
        }

        public static void ABundleOpensAfterGitHasChangedItsLineEnd()
        {
            string text = File.ReadAllText("package/Samples~/AnimatedBoss/golem.bossforge");
            BundleAsset asset = Import(Encoding.UTF8.GetBytes(text.TrimEnd() + "\r\n"));
            Equal("golem", asset.Pack.Enemies().Single().Id);
        }

        public static void ADamagedBundleIsAnImportErrorAndStillAnAsset()
        {
            byte[] bytes = Bundle();
            bytes[bytes.Length / 2] ^= 1;
            BundleAsset asset = Import(bytes);
            Has("knight.bossforge: ", Scene.Errors.Single());
            Throws<BossforgeException>("damaged", () => _ = asset.Pack);
        }

        private static byte[] Bundle()
        {
            using Pack pack = Pack.FromToml(Knight);
            return pack.ToBundle();
        }

        private static BundleAsset Import(byte[] bytes)
        {
            File.WriteAllBytes("knight.bossforge", bytes);
            Scene.Import(new BundleImporter(), "knight.bossforge");
            return (BundleAsset)Scene.Assets["knight.bossforge"];
        }

        /// <summary>Its target is 2 m ahead, and its clips take a second each. Its moves' have these events too.</summary>
        private static AnimatedBoss Make(params AnimationEvent[] more)
        {
            var controller = new AnimatorController();
            foreach (string cue in new[] { "Slash", "Thrust", "Roar" })
            {
                var clip = new AnimationClip { name = cue };
                clip.SetCurve("", typeof(Transform), "localPosition.y", AnimationCurve.Constant(0, 1, 0));
                clip.events = cue == "Roar"
                    ? new[] { At(1, "FinishTransition") }
                    : new[] { At(0.5f, "ReachSafePoint"), At(1, "FinishMove") }.Concat(more).ToArray();
                controller.AddMotion(clip);
            }
            var knight = new GameObject("Knight");
            knight.AddComponent<Animator>().runtimeAnimatorController = controller;
            var boss = knight.AddComponent<AnimatedBoss>();
            (boss.bundle, boss.target) = (Import(Bundle()), new GameObject("Player").transform);
            boss.target.position = new Vector3(0, 0, 2);
            return boss;
        }

        private static AnimationEvent At(float time, string function) => new() { time = time, functionName = function };

        /// <summary>A script of the game's, beside the boss.</summary>
        private sealed class Sword : MonoBehaviour
        {
            internal float dealt;
            internal MoveTicket ticket;

            public void ApplyDamage(float amount) => dealt += amount;

            public void Strike(AnimationEvent from) => dealt += GetComponent<AnimatedBoss>().IsCurrent(from) ? 1 : 0;
        }
    }
}
