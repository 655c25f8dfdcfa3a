using System;

namespace Bossforge
{
    public sealed unsafe partial class TurnFight
    {
        private readonly ListReader<CardView> hand =
            new(10, (game, _, to, room, count) => Native.bf_turn_hand(game, (CardView*)to, room, count));
        private readonly ListReader<Part> cardParts =
            new(8, (game, place, to, room, count) => Native.bf_turn_card_parts(game, (uint)place, (Part*)to, room, count));
        private readonly ListReader<PackLabel> drawPile =
            new(32, (game, _, to, room, count) => Native.bf_turn_draw_pile(game, (PackLabel*)to, room, count));
        private readonly ListReader<PackLabel> discardPile =
            new(32, (game, _, to, room, count) => Native.bf_turn_discard_pile(game, (PackLabel*)to, room, count));
        private readonly ListReader<PackLabel> exhaustPile =
            new(32, (game, _, to, room, count) => Native.bf_turn_exhaust_pile(game, (PackLabel*)to, room, count));

        /// <summary>The hand. An index into it is an input's card. A fight with no deck has none.</summary>
        public ReadOnlySpan<CardView> Hand() => hand.Read(Handle);

        /// <summary>The effects of a card in the hand, with their amounts as things stand.</summary>
        public ReadOnlySpan<Part> CardParts(int place) => cardParts.Read(Handle, Place(place));

        /// <summary>The cards to come, in the pack's order and not in that of the draw.</summary>
        public ReadOnlySpan<PackLabel> DrawPile() => drawPile.Read(Handle);

        /// <summary>The discard pile.</summary>
        public ReadOnlySpan<PackLabel> DiscardPile() => discardPile.Read(Handle);

        /// <summary>The cards that have been exhausted.</summary>
        public ReadOnlySpan<PackLabel> ExhaustPile() => exhaustPile.Read(Handle);
    }
}
