using System;

namespace Bossforge
{
    /// <summary>How a fight, a run or a boss begins. What is not set stays as the pack has it.</summary>
    public sealed unsafe class Options
    {
        internal delegate Code Starter(Handle pack, byte* id, NativeOptions* options, IntPtr* game);

        /// <summary>The seed that all dice come from.</summary>
        public ulong Seed { get; set; }

        /// <summary>Which of the seed's fights or runs this is.</summary>
        public ulong Number { get; set; }

        /// <summary>
        /// In a match battle there is no board, and your game sends effects. In real time it moves the
        /// actors and reports contacts.
        /// </summary>
        public bool Hosted { get; set; }

        /// <summary>As <see cref="Hosted"/>, and your animations also time strikes, moves and transitions.</summary>
        public bool HostTimed { get; set; }

        /// <summary>Keeps every input, for a <see cref="Replay"/>.</summary>
        public bool Recorded { get; set; }

        /// <summary>The round after which a fight is a timeout.</summary>
        public int MaxTurns { get; set; }

        /// <summary>In real time: the time after which a fight is a timeout.</summary>
        public int MaxSeconds { get; set; }

        /// <summary>A difficulty of the pack, such as <c>hard</c> or <c>ascension:5</c>.</summary>
        public string Difficulty { get; set; }

        /// <summary>In real time: the player's build.</summary>
        public string Build { get; set; }

        /// <summary>In real time: a weapon in place of the build's own.</summary>
        public string Weapon { get; set; }

        /// <summary>An elite modifier for a fight's leader.</summary>
        public string Elite { get; set; }

        /// <summary>The environment of a fight.</summary>
        public string Environment { get; set; }

        /// <summary>The phase to start in.</summary>
        public string Phase { get; set; }

        internal static Handle Start(Starter start, Pack pack, string id, Options options)
        {
            NativeOptions native = options?.ToNative() ?? default;
            IntPtr game;
            fixed (byte* text = Utf8.Of(Errors.NotNull(id, nameof(id))))
                start(Errors.NotNull(pack, nameof(pack)).Handle, text, &native, &game).OrThrow();
            return new Handle(game);
        }

        private NativeOptions ToNative() => new()
        {
            Seed = Seed,
            Number = Number,
            Hosted = Hosted,
            HostTimed = HostTimed,
            Recorded = Recorded,
            MaxTurns = Errors.NotNegative(MaxTurns, nameof(MaxTurns)),
            MaxSeconds = Errors.NotNegative(MaxSeconds, nameof(MaxSeconds)),
            Difficulty = Utf8.Keep(Difficulty),
            Build = Utf8.Keep(Build),
            Weapon = Utf8.Keep(Weapon),
            Elite = Utf8.Keep(Elite),
            Environment = Utf8.Keep(Environment),
            Phase = Utf8.Keep(Phase),
        };
    }
}
