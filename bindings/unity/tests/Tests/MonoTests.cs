using System;
using System.IO;
using static Bossforge.Tests.Check;

namespace Bossforge.Tests
{
    /// <summary>Unity reloads scripts by unloading their AppDomain, while the native library stays. Only Mono has those.</summary>
    public static class MonoTests
    {
        private static TurnFight neverDisposed;

        public static void UnloadingADomainFreesItsHandlesAndTheNextGoesOnFromASave()
        {
            const string Save = "domain.save";
            using (TurnFight fight = Start(TurnFight.Start, "match", "goblin")) File.WriteAllBytes(Save, fight.Save());
            int before = Program.LiveHandles();
            for (int round = 2; round <= 4; round++)
            {
                AppDomain domain = AppDomain.CreateDomain("scripts");
                Equal(round, domain.ExecuteAssembly(typeof(Program).Assembly.Location, new[] { Save }));
                That(Program.LiveHandles() > before, "the domain holds nothing");
                AppDomain.Unload(domain);
                Equal(before, Program.LiveHandles());
            }
        }

        /// <summary>Plays one more round of a saved fight, and gives the round that it is then in.</summary>
        internal static int InAnotherDomain(string save)
        {
            neverDisposed = Game.Load<TurnFight>(File.ReadAllBytes(save));
            neverDisposed.Step(TurnInput.Pass);
            Equal("goblin", neverDisposed.Enemies()[0].Actor.Label.Id);
            File.WriteAllBytes(save, neverDisposed.Save());
            return neverDisposed.View.Round;
        }
    }
}
