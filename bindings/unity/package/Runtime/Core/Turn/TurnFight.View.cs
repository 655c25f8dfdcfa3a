using System;

namespace Bossforge
{
    public sealed unsafe partial class TurnFight
    {
        private readonly ListReader<EnemyView> enemies =
            new(8, (game, _, to, room, count) => Native.bf_turn_enemies(game, (EnemyView*)to, room, count));
        private readonly ListReader<TurnStatusView> playerStatuses =
            new(16, (game, _, to, room, count) => Native.bf_turn_player_statuses(game, (TurnStatusView*)to, room, count));
        private readonly ListReader<TurnStatusView> enemyStatuses =
            new(16, (game, place, to, room, count) => Native.bf_turn_enemy_statuses(game, (uint)place, (TurnStatusView*)to, room, count));
        private readonly ListReader<PackLabel> kinds =
            new(8, (game, place, to, room, count) => Native.bf_turn_intent_kinds(game, (uint)place, (PackLabel*)to, room, count));
        private readonly ListReader<Part> parts =
            new(8, (game, place, to, room, count) => Native.bf_turn_intent_parts(game, (uint)place, (Part*)to, room, count));
        private readonly ListReader<BlockView> board =
            new(64, (game, _, to, room, count) => Native.bf_turn_board(game, (BlockView*)to, room, count));
        private readonly ListReader<Cell> hint =
            new(64, (game, _, to, room, count) => Native.bf_turn_hint(game, (Cell*)to, room, count));
        private readonly ListReader<EnemyPreview> previews =
            new(8, (game, input, to, room, count) => Native.bf_turn_preview_enemies(game, (TurnInput*)input, (EnemyPreview*)to, room, count));
        private readonly ListReader<ItemView> items =
            new(8, (game, _, to, room, count) => Native.bf_turn_items(game, (ItemView*)to, room, count));

        /// <summary>The round, the outcome and the player.</summary>
        public TurnView View
        {
            get
            {
                TurnView view;
                Native.bf_turn_view(Handle, &view).OrThrow();
                return view;
            }
        }

        /// <summary>The enemies from the left, each with its intent. An index into them is a place, and a target.</summary>
        public ReadOnlySpan<EnemyView> Enemies() => enemies.Read(Handle);

        /// <summary>The player's statuses.</summary>
        public ReadOnlySpan<TurnStatusView> PlayerStatuses() => playerStatuses.Read(Handle);

        /// <summary>An enemy's statuses.</summary>
        public ReadOnlySpan<TurnStatusView> EnemyStatuses(int place) => enemyStatuses.Read(Handle, Place(place));

        /// <summary>The kinds of effect in an enemy's intent, each with the pack's icon.</summary>
        public ReadOnlySpan<PackLabel> IntentKinds(int place) => kinds.Read(Handle, Place(place));

        /// <summary>The effects in an enemy's intent, with their amounts as things stand.</summary>
        public ReadOnlySpan<Part> IntentParts(int place) => parts.Read(Handle, Place(place));

        /// <summary>The board's blocks, up each column from the left. A hosted fight has none.</summary>
        public ReadOnlySpan<BlockView> Board() => board.Read(Handle);

        /// <summary>Some legal path. A fight that has a board always has one.</summary>
        public ReadOnlySpan<Cell> Hint() => hint.Read(Handle);

        /// <summary>The items that the player has. An index into them is what <see cref="TurnInput.Item"/> takes.</summary>
        public ReadOnlySpan<ItemView> Items() => items.Read(Handle);

        private static nuint Place(int place) => Errors.NotNegative(place, nameof(place));
    }
}
