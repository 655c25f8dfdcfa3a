using System.Collections.Generic;

namespace Bossforge
{
    /// <summary>A boss's phases, and how they are crossed.</summary>
    public sealed class Phases
    {
        /// <summary>A fight starts in the first of these.</summary>
        public Phases(params Phase[] list) => List = new List<Phase>(Errors.NotNull(list, nameof(list)));

        /// <summary>The phases, in order.</summary>
        public List<Phase> List { get; }

        /// <summary>What happens when one hit crosses several thresholds.</summary>
        public Crossing Crossing { get; set; }

        /// <summary>Whether the shield counts towards thresholds.</summary>
        public ShieldBasis Shield { get; set; }

        /// <summary>Which max HP the thresholds are shares of.</summary>
        public MaxHpBasis MaxHp { get; set; }

        internal unsafe NativePhases ToNative(Phase* list) =>
            new() { List = list, Count = (nuint)List.Count, Crossing = Crossing, Shield = Shield, MaxHp = MaxHp };
    }
}
