using System;
using UnityEngine;

namespace Bossforge
{
    /// <summary>One phase of a <see cref="BossPhaseController"/>.</summary>
    [Serializable]
    public class PhaseDefinition
    {
        /// <summary>The share of max HP at or below which it is entered. The first phase's is not read.</summary>
        [Range(0f, 1f), Tooltip("It is entered at or below this share of max HP. The first phase's is not read.")]
        public float enterAtOrBelowHpRatio;

        /// <summary>How long after its transition completes the boss enrages. 0 is never.</summary>
        [Min(0f), Tooltip("The boss enrages this long after the transition completes. 0 is never.")]
        public float enrageAfterSeconds;

        /// <summary>How long after its transition completes the next phase must wait.</summary>
        [Min(0f), Tooltip("The next phase waits until the boss has been in this one for this long.")]
        public float minStaySeconds;

        internal Phase ToPhase(int index, float timeoutSeconds)
        {
            var phase = new Phase { EnrageAfter = PhaseDriver.Seconds(enrageAfterSeconds), MinStay = PhaseDriver.Seconds(minStaySeconds) };
            if (index == 0) return phase;
            phase.AtHp = Threshold(index, enterAtOrBelowHpRatio);
            phase.Timeout = PhaseDriver.Seconds(timeoutSeconds);
            return phase;
        }

        private static Percent Threshold(int index, float enterAtOrBelowHpRatio) => enterAtOrBelowHpRatio is >= 1e-6f and <= 1
            ? Percent.FromRatio(enterAtOrBelowHpRatio)
            : throw new ArgumentOutOfRangeException(
                nameof(enterAtOrBelowHpRatio), $"That of phase {index} must be above 0 and at most 1. At 0 the boss dies.");
    }
}
