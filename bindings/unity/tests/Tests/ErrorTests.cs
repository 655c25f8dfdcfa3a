using System;
using System.Threading;
using static Bossforge.Tests.Check;

namespace Bossforge.Tests
{
    /// <summary>Each kind of mistake is one of .NET's ordinary exceptions.</summary>
    public static class ErrorTests
    {
        public static void NullIsAnArgumentNullException()
        {
            using Pack pack = Pack.BuiltIn("match");
            using TurnFight fight = TurnFight.Start(pack, "goblin", new Options { Hosted = true });
            Throws<ArgumentNullException>("bytes", () => Pack.FromBundle(null));
            Throws<ArgumentNullException>("text", () => Pack.FromToml(null));
            Throws<ArgumentNullException>("a change", () => pack.With("player.hp=1", null));
            Throws<ArgumentNullException>("pack", () => Boss.Start(null, "goblin"));
            Throws<ArgumentNullException>("id", () => TurnFight.Start(pack, null));
            Throws<ArgumentNullException>("phases", () => _ = new PhaseController(1, null));
            Throws<ArgumentNullException>("status", () => fight.Step(TurnInput.Buff(null, 1)));
            Throws<ArgumentNullException>("snapshot", () => fight.Restore(null));
        }

        public static void AStaleHandleIsAnObjectDisposedException()
        {
            Pack pack = Pack.BuiltIn("match");
            TurnFight fight = TurnFight.Start(pack, "goblin");
            pack.Dispose();
            Throws<ObjectDisposedException>("", () => TurnFight.Start(pack, "goblin"));
            fight.Step(TurnInput.Pass);
            Events<TurnEvent> events = fight.Events();
            fight.Dispose();
            fight.Dispose();
            Throws<ObjectDisposedException>("", () => fight.Step(TurnInput.Pass));
            Throws<ObjectDisposedException>("", () => events.MoveNext());
        }

        public static void BadDataSaysHowItIsBadInEitherLanguage()
        {
            using Pack pack = Pack.BuiltIn("match");
            using TurnFight fight = TurnFight.Start(pack, "goblin");
            byte[] bundle = pack.ToBundle();
            BossforgeException error = Throws<BossforgeException>("damaged", () => Pack.FromBundle(bundle.AsSpan(0, 500).ToArray()));
            Equal(Code.BadData, error.Code);
            Has("손상", error.MessageIn(Lang.Ko));
            Throws<BossforgeException>("", () => Pack.FromBundle(Array.Empty<byte>()));
            Throws<BossforgeException>("a bundle, not a replay", () => Replay.FromBytes(bundle));
            Throws<BossforgeException>("TurnFight, and not Boss", () => Game.Load<Boss>(fight.Save()));
            Throws<BossforgeException>("없는 폴더", () => Pack.Load("없는 폴더/a.toml"));
        }

        public static void ABadArgumentOrAnIllegalInputChangesNothing()
        {
            using Pack pack = Pack.BuiltIn("match");
            using TurnFight fight = TurnFight.Start(pack, "goblin");
            ulong before = fight.Hash;
            Equal(Code.Refused, Throws<BossforgeException>("board", () => fight.Step(new[] { new Cell(-1, 0) })).Code);
            Throws<ArgumentException>("no enemy at place 3", () => fight.EnemyStatuses(3));
            Throws<ArgumentOutOfRangeException>("place", () => fight.IntentKinds(-1));
            Throws<ArgumentException>("not an input", () => fight.StepJson("{"));
            Throws<InvalidOperationException>("not a run", () => fight.Offers());
            Throws<ArgumentException>("in turns", () => BossDriver.Start(pack, "goblin"));
            Equal(before, fight.Hash);
        }

        public static void WhatIsNeverDisposedOfIsFreedByTheCollector()
        {
            int before = Program.LiveHandles();
            // Mono takes anything on a living thread's stack for a reference.
            var careless = new Thread(() =>
            {
                for (int count = 0; count < 100; count++) _ = new PhaseController(1, new Phases(default(Phase)));
            });
            careless.Start();
            careless.Join();
            That(SpinWait.SpinUntil(() => Program.LiveHandles() <= before, 5000), "some were never freed");
        }
    }
}
