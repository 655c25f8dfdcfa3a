using System;
using UnityEngine;

namespace Bossforge
{
    /// <summary>
    /// Decides which phase a boss is in, by HP and by time. It needs no pack, and leaves moves and
    /// animation to your game.
    /// </summary>
    [AddComponentMenu("Bossforge/Boss Phase Controller")]
    public class BossPhaseController : BossBehaviour
    {
        [SerializeField, Min(0.001f)]
        private float maxHp = 1000f;

        [SerializeField, Tooltip("In order. The fight starts in the first.")]
        private PhaseDefinition[] phases =
        {
            new() { enterAtOrBelowHpRatio = 1f },
            new() { enterAtOrBelowHpRatio = 0.7f },
            new() { enterAtOrBelowHpRatio = 0.35f },
        };

        [SerializeField, Min(0f)]
        [Tooltip("A transition ends after this long if nothing calls CompletePhaseTransition. With 0 it takes no time.")]
        private float transitionTimeoutSeconds = 10f;

        [SerializeField, Tooltip("When one hit crosses several thresholds: play each transition, or only the last.")]
        private Crossing crossing = Crossing.Sequential;

        /// <summary>Sets from code what the Inspector does, and starts the boss afresh. A bad figure throws, and changes nothing.</summary>
        public void Configure(float maxHp, params PhaseDefinition[] phases)
        {
            if (phases == null || Array.IndexOf(phases, null) >= 0) throw new ArgumentNullException(nameof(phases));
            DriverOf(maxHp, phases, null).Dispose();
            (this.maxHp, this.phases) = (maxHp, phases);
            RestartBoss();
        }

        /// <summary>Says whether the boss is in a move that must not be cut. While it is, a phase that is due waits.</summary>
        public void SetBusy(bool isBusy) => Driver.SetBusy(isBusy);

        /// <summary>
        /// Goes on from a save. Your game's move and coroutines are not in it, so the boss is no longer
        /// busy, and a transition that was under way is raised again.
        /// </summary>
        public override void Load(byte[] save)
        {
            base.Load(save);
            if (InTransition) onTransition.Invoke(CurrentPhaseIndex);
            SetBusy(false);
        }

        private protected override PhaseDriver OpenDriver(byte[] save) => DriverOf(maxHp, phases, save);

        private PhaseDriver DriverOf(float hp, PhaseDefinition[] list, byte[] save)
        {
            var all = new Phases { Crossing = crossing };
            foreach (PhaseDefinition phase in list) all.List.Add(phase.ToPhase(all.List.Count, transitionTimeoutSeconds));
            if (all.List.Count == 0) all.List.Add(default);
            return PhaseDriver.Start(hp, all, save);
        }
    }
}
