using System;

namespace Bossforge
{
    /// <summary>
    /// A match battle, by itself or as each stage of a run in turn. Draw it, <see cref="Step(TurnInput)"/>
    /// it with the player's input, and show its <see cref="Events"/>, until it has an outcome. An illegal
    /// input throws, and changes nothing.
    /// </summary>
    public sealed unsafe partial class TurnFight : RunFight
    {
        private static readonly Fill TakeEvents =
            (game, _, to, room, count) => Native.bf_turn_events(game, (TurnEvent*)to, room, count);

        internal TurnFight(Handle handle) : base(handle) { }

        /// <summary>Starts a fight against an enemy or an encounter, and runs it up to the player's first turn.</summary>
        public static TurnFight Start(Pack pack, string id, Options options = null) =>
            new(Options.Start(Native.bf_turn_start, pack, id, options));

        /// <summary>Starts the first fight of a run. <see cref="RunFight.Pick"/> makes it into each next one.</summary>
        public static TurnFight StartRun(Pack pack, string id, Options options = null) =>
            new(Options.Start(Native.bf_run_start, pack, id, options));

        /// <summary>Takes the events that have not been taken yet, oldest first.</summary>
        public Events<TurnEvent> Events() => new(Handle, TakeEvents);

        /// <summary>Passes, plays a card, or in a hosted fight does one thing for the player.</summary>
        public void Step(TurnInput input) => Native.bf_turn_step(Handle, &input).OrThrow();

        /// <summary>Plays a path on the board, and ends the turn.</summary>
        public void Step(ReadOnlySpan<Cell> path, int? target = null)
        {
            fixed (Cell* cells = path) Step(TurnInput.OfPath(cells, path.Length, target));
        }

        /// <summary>Whether an input would be taken.</summary>
        public bool Allows(TurnInput input)
        {
            Preview preview;
            return Native.bf_turn_preview(Handle, &input, &preview).IsAllowed();
        }

        /// <summary>Whether a path would be taken.</summary>
        public bool Allows(ReadOnlySpan<Cell> path, int? target = null)
        {
            fixed (Cell* cells = path) return Allows(TurnInput.OfPath(cells, path.Length, target));
        }

        /// <summary>
        /// What would follow in this round if the player gave this input and ended the turn: for the
        /// player, and for each enemy. It changes nothing, and gives no dice away.
        /// </summary>
        public Preview Preview(TurnInput input, out ReadOnlySpan<EnemyPreview> enemies)
        {
            Preview preview;
            Native.bf_turn_preview(Handle, &input, &preview).OrThrow();
            enemies = previews.Read(Handle, (nuint)(&input));
            return preview;
        }

        /// <summary>The same for a path.</summary>
        public Preview Preview(ReadOnlySpan<Cell> path, int? target, out ReadOnlySpan<EnemyPreview> enemies)
        {
            fixed (Cell* cells = path) return Preview(TurnInput.OfPath(cells, path.Length, target), out enemies);
        }

        /// <summary>What a path is worth, with the chain bonus. It need not be legal yet.</summary>
        public int PathValue(ReadOnlySpan<Cell> path)
        {
            int value;
            fixed (Cell* cells = path) Native.bf_turn_path_value(Handle, cells, (nuint)path.Length, &value).OrThrow();
            return value;
        }

        /// <summary>In a run: picks the one of the <see cref="RunFight.Offers"/> that has this id, or with null, leaves.</summary>
        public void Buy(string upgrade) => Native.bf_run_buy(Handle, Utf8.Keep(upgrade)).OrThrow();
    }
}
