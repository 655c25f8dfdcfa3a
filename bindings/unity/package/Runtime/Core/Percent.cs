using System;

namespace Bossforge
{
    /// <summary>An exact share, to a millionth.</summary>
    public readonly struct Percent
    {
        private Percent(uint millionths) => Millionths = millionths;

        /// <summary>1,000,000 is the whole.</summary>
        public uint Millionths { get; }

        /// <summary>1 is the whole.</summary>
        public float Ratio => (float)(Millionths / 1e6);

        /// <summary>So many percent.</summary>
        public static Percent Of(int percent) => FromRatio(percent / 100.0);

        /// <summary>The nearest millionth, so <c>0.7f</c>, which is a little less, is exactly 70%.</summary>
        public static Percent FromRatio(double ratio) => ratio is >= 0 and <= 1000
            ? new Percent((uint)Math.Round(ratio * 1e6))
            : throw new ArgumentOutOfRangeException(nameof(ratio), "A share must be from 0% to 100,000%.");
    }
}
