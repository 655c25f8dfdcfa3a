using System;

namespace Bossforge
{
    /// <summary>
    /// How a pack names and presents an enemy, move, phase, status or any other thing. It outlasts
    /// its pack. Text that the pack does not give is null, and each string is made only once.
    /// </summary>
    public readonly unsafe struct PackLabel : IEquatable<PackLabel>
    {
#pragma warning disable CS0649 // The native library writes it.
        private readonly NativeLabel* native;
#pragma warning restore CS0649

        /// <summary>Whether it stands for nothing, as a field that an event does not have does.</summary>
        public bool IsNone => native == null;

        /// <summary>The key that the pack gives it.</summary>
        public string Id => Utf8.ReadKept(Data.Id);

        /// <summary>A word for your game, such as the name of an animation.</summary>
        public string Cue => Utf8.ReadKept(Data.Cue);

        /// <summary>A character or emoji to show for it.</summary>
        public string Icon => Utf8.ReadKept(Data.Icon);

        /// <summary>The colour of its aura.</summary>
        public string Aura => Utf8.ReadKept(Data.Aura);

        /// <summary>The path or the name of its image.</summary>
        public string Image => Utf8.ReadKept(Data.Image);

        /// <summary>The pose that its owner strikes when it starts or arrives.</summary>
        public string Pose => Utf8.ReadKept(Data.Pose);

        /// <summary>How its owner moves in an attack.</summary>
        public string Motion => Utf8.ReadKept(Data.Motion);

        /// <summary>Whether the screen shakes when it starts or arrives.</summary>
        public bool Shakes => Data.Shakes;

        /// <summary>For a status: whether its amount is a percentage.</summary>
        public bool IsPercentage => Data.IsPercentage;

        private NativeLabel Data => IsNone ? default : *native;

        /// <summary>What a player calls it, or else its id.</summary>
        public string NameIn(Lang lang) => In(Data.Name, lang);

        /// <summary>A line of description.</summary>
        public string FlavourIn(Lang lang) => In(Data.Flavour, lang);

        /// <summary>What to announce when it starts or arrives.</summary>
        public string WarningIn(Lang lang) => In(Data.Warning, lang);

        /// <inheritdoc/>
        public bool Equals(PackLabel other) => native == other.native;

        /// <inheritdoc/>
        public override bool Equals(object obj) => obj is PackLabel label && Equals(label);

        /// <inheritdoc/>
        public override int GetHashCode() => ((long)native).GetHashCode();

        /// <summary>Its id.</summary>
        public override string ToString() => Id ?? "";

        /// <summary>Whether two labels are the same in every way.</summary>
        public static bool operator ==(PackLabel left, PackLabel right) => left.Equals(right);

        /// <summary>Whether two labels differ.</summary>
        public static bool operator !=(PackLabel left, PackLabel right) => !left.Equals(right);

        private static string In(NativeText text, Lang lang) => Utf8.ReadKept(lang == Lang.Ko ? text.Ko : text.En);
    }
}
