using System;

namespace Bossforge
{
    public unsafe partial struct Ticker
    {
        /// <summary>How many ticks there are in a second, whatever the frame rate.</summary>
        public const int TicksPerSecond = 60;

        /// <summary>How many times to step a fight for a frame that took so long.</summary>
        public int Ticks(double seconds)
        {
            if (seconds is not (>= 0 and <= 1e6))
                throw new ArgumentOutOfRangeException(nameof(seconds), "A frame takes from 0 to a million seconds.");
            uint ticks;
            fixed (Ticker* own = &this) Native.bf_ticker_ticks(own, (ulong)Math.Round(seconds * 1e9), &ticks).OrThrow();
            return (int)ticks;
        }
    }
}
