using System.Globalization;
using System.IO;
using System.Linq;
using static Bossforge.Tests.Check;

namespace Bossforge.Tests
{
    /// <summary>The same inputs give the same fight as in every other language.</summary>
    public static class ReplayTests
    {
        public static void EachPinnedReplayEndsInItsHash()
        {
            string[] pinned = File.ReadAllLines("replays/hashes.txt");
            That(pinned.Length >= 7, "some replays are missing");
            foreach (string line in pinned)
            {
                string name = line.Split(' ')[0];
                using Replay replay = Replay.FromBytes(File.ReadAllBytes($"replays/{name}"));
                using Game game = replay.Start();
                for (int step = 0; step < replay.Steps; step++) game.StepJson(replay.Input(step));
                Equal(line, string.Format(CultureInfo.InvariantCulture, "{0} {1} {2:x16}", name, replay.Steps, game.Hash));
            }
        }

        public static void EachFieldOfTheControlsAndOfAReportReachesTheEngine()
        {
            using ActionFight fight = Start(ActionFight.Start, "souls", "warden", new Options { HostTimed = true, Recorded = true });
            ActorId warden = fight.Actors()[1].Id;
            Controls controls = new Controls { Block = true, Charge = true }
                .Moving(GroundAngle.Degrees(90), Gait.Walk).Aiming(GroundAngle.Of(-1, 0)).Press(Buttons.Roll | Buttons.NextTarget);
            fight.Step(controls, new[]
            {
                Report.OfPlace(warden, GroundPosition.FromMetres(1.5f, -2, 0.25f), GroundAngle.Degrees(-90)),
                Report.OfSight(warden, true),
                Report.OfContact(warden, ActorId.Player),
                Report.OfSignal(warden, (Ticket)7, Signal.Close, 1),
                Report.OfDamage(warden, 12),
            });
            using Replay replay = fight.Replay();
            replay.Verify();
            string wanted = "{'do':'tick','heading':16384,'gait':'walk','aim':32768,'block':true,'charge':true,'presses':['roll','next_target'],'reports':["
                + "{'report':'place','actor':1,'at':{'x':1500,'y':-2000,'height':250},'facing':49152},"
                + "{'report':'sight','monster':1,'sees':true},"
                + "{'report':'contact','attacker':1,'target':0},"
                + "{'report':'signal','actor':1,'ticket':7,'signal':{'close':1}},"
                + "{'report':'damage','target':1,'amount':12}]}";
            Equal(wanted.Replace('\'', '"'), replay.Input(0));
        }

        public static void ASaveAndACloneHaveTheSameFuture()
        {
            using ActionFight fight = Start(ActionFight.Start, "souls", "warden", new Options { Seed = ulong.MaxValue });
            ulong Play(ActionFight it)
            {
                for (int tick = 0; tick < 120; tick++) it.Step(new Controls().Moving(GroundAngle.Degrees(tick)).Press(Buttons.Light));
                return it.Hash;
            }
            ulong before = Play(fight);
            using Game snapshot = fight.Clone();
            using ActionFight loaded = Game.Load<ActionFight>(fight.Save());
            ulong after = Play(fight);
            fight.Restore(snapshot);
            Equal((before, after, after), (fight.Hash, Play(fight), Play(loaded)));
            That(before != after, "nothing happened");
        }

        public static void ThreadsThatShareAPackGetTheSameFights()
        {
            using Pack pack = Pack.BuiltIn("match");
            string Play(int number)
            {
                using TurnFight fight = TurnFight.Start(pack, "goblin_pack", new Options { Number = (ulong)number });
                while (fight.View.Outcome == Outcome.None) fight.Step(fight.Hint(), 0);
                return $"{fight.Hash} {string.Concat(fight.Events().ToList().Select(e => e.Move.Id))}";
            }
            string[] together = Enumerable.Range(0, 200).AsParallel().AsOrdered().WithDegreeOfParallelism(4).Select(Play).ToArray();
            Lines(string.Join(", ", Enumerable.Range(0, 200).Select(Play)), together);
        }

        public static void ARollIsTheSameAtAnyFrameRate()
        {
            ulong Play(int framesPerSecond)
            {
                using ActionFight fight = Start(ActionFight.Start, "souls", "soldier");
                var driver = new ActionDriver(fight);
                driver.Advance(0, new Controls().Press(Buttons.Roll));
                for (int frame = 0; frame < 3 * framesPerSecond; frame++) driver.Advance(1f / framesPerSecond, default);
                // A float is a little more or less than a frame, so this leaves each in the middle of a tick.
                driver.Advance(0.008f, default);
                Equal(180, fight.View.Tick);
                Equal(1, fight.Events().ToList().FindAll(e => e.What == ActionHappening.Action && e.Kind == ActionKind.Roll).Count);
                return fight.Hash;
            }
            foreach (int framesPerSecond in new[] { 30, 144, 1000 }) Equal(Play(60), Play(framesPerSecond));
        }
    }
}
