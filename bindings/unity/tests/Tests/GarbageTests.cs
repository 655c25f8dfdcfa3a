using System;
using System.Reflection;
using StandIns;
using UnityEngine;
using static Bossforge.Tests.Check;

namespace Bossforge.Tests
{
    /// <summary>Ten thousand steps, with their events and views, allocate nothing at any level of hosting.</summary>
    public static class GarbageTests
    {
        private const int Steps = 10_000;

        private static object kept;

        public static void TheMeasureSeesOneSmallObject()
        {
            That(Allocated(step => kept = step == Steps - 1 ? new object() : kept) > 0, "it saw nothing");
        }

        public static void InRealTime()
        {
            foreach (Options options in new[] { new Options(), new Options { Hosted = true }, new Options { HostTimed = true } })
            {
                using ActionFight fight = Start(ActionFight.Start, "souls", "warden", options);
                using Game start = fight.Clone();
                var driver = new ActionDriver(fight);
                int events = 0, letters = 0;
                Equal(0, Allocated(step =>
                {
                    if (step == 0 || fight.View.Outcome != Outcome.None) fight.Restore(start);
                    ActorId warden = fight.Actors()[1].Id;
                    driver.Report(options.Hosted || options.HostTimed ? Report.OfContact(ActorId.Player, warden) : Report.OfDamage(warden, 1));
                    driver.Advance(1 / 60f, new Controls().Moving(GroundAngle.Of(1, 0)).Press(step % 30 == 0 ? Buttons.Light : Buttons.None));
                    foreach (ActionEvent e in fight.Events()) (events, letters) = (events + 1, letters + (e.Move.Id?.Length ?? 0));
                    letters += fight.Statuses(warden).Length + fight.Shots().Length + fight.Drops().Length + fight.Inventory().Length;
                }));
                That(events > 1000 && letters > 0, $"there were only {events} events");
            }
        }

        public static void InTurns()
        {
            foreach (bool isHosted in new[] { false, true })
            {
                using TurnFight fight = Start(TurnFight.Start, "match", "goblin_pair", new Options { Hosted = isHosted });
                using Game start = fight.Clone();
                int events = 0;
                Equal(0, Allocated(step =>
                {
                    if (fight.View.Outcome != Outcome.None) fight.Restore(start);
                    if (!isHosted) fight.Step(fight.Hint(), 0);
                    else fight.Step(step % 3 == 0 ? TurnInput.Pass : step % 3 == 1 ? TurnInput.Debuff("weak", 25, 1, 0) : TurnInput.Attack(9, 0));
                    foreach (TurnEvent e in fight.Events()) events += e.Actor.IsPlayer ? 1 : Math.Sign(e.Actor.Label.NameIn(Lang.Ko).Length);
                    _ = fight.Enemies();
                }));
                That(events > Steps, $"there were only {events} events");
            }
        }

        public static void OfABoss()
        {
            using Pack pack = Pack.Load("package/Samples~/AnimatedBoss/golem.bossforge");
            using BossDriver boss = BossDriver.Start(pack, "golem");
            int cues = 0, deaths = 0;
            boss.Cue += _ => cues++;
            boss.Death += () => deaths++;
            Equal(0, Allocated(step =>
            {
                if (step == 0 || boss.View.IsDead) boss.Restart();
                boss.SetTarget(step % 700 / 100f, 10.5f);
                boss.ApplyDamage(0.75f);
                boss.Advance(Uneven(step));
                if (step % 40 == 0) boss.FinishMove();
                if (step % 50 == 0) boss.CompleteTransition();
            }));
            That(cues > 100 && deaths > 2, $"there were {cues} cues and {deaths} deaths");
        }

        public static void OfTheComponent()
        {
            var boss = new GameObject("Boss").AddComponent<BossPhaseController>();
            boss.onTransition.AddListener(_ => boss.CompletePhaseTransition());
            Scene.Frame(0.016f);
            var update = (Action)typeof(BossBehaviour).GetMethod("Update", BindingFlags.Instance | BindingFlags.NonPublic).CreateDelegate(typeof(Action), boss);
            Equal(0, Allocated(_ =>
            {
                boss.ApplyDamage(0.04f);
                update();
            }));
            Equal((200f, 2), (boss.Hp, boss.CurrentPhaseIndex));
        }

        /// <summary>The bytes that the steps allocate when they are taken a second time. A label's text is made on its first use.</summary>
        private static long Allocated(Action<int> step)
        {
            for (int index = 0; index < Steps; index++) step(index);
            long before = GC.GetAllocatedBytesForCurrentThread();
            for (int index = 0; index < Steps; index++) step(index);
            return GC.GetAllocatedBytesForCurrentThread() - before;
        }
    }
}
