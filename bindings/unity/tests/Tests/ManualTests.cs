using StandIns;
using UnityEngine;
using static Bossforge.Tests.Check;

namespace Bossforge.Tests
{
    /// <summary>The manual's examples.</summary>
    public static class ManualTests
    {
        public static void TheOgreChargesOnceItHasRoared()
        {
            var ogre = new GameObject("Ogre").AddComponent<Ogre>();
            ogre.boss = ogre.gameObject.AddComponent<BossPhaseController>();
            Scene.Frame(0);
            ogre.OnSwordHit(299.5f);
            Equal(false, ogre.CanCharge);
            ogre.OnSwordHit(0.5f);
            Equal(true, ogre.CanCharge);
        }

        public static void TheDuelGoesFromMoveToMove()
        {
            using Pack pack = Pack.FromToml("format = 1\nrules = 'boss'\nenemy.knight = { hp = 9, move.slash.cue = 'Slash' }");
            using var duel = new Duel(pack, "knight");
            for (int frames = 0; frames < 10; frames++) duel.Frame(0.25f, 2);
            Lines("Slash, Slash, Slash", duel.Played);
        }

        public static void AHexedStrikeDealsHalfAsMuchAgain() => Equal(15, Skirmish.DamageOfAHexedStrike());
    }
}
