namespace Bossforge
{
    public unsafe partial struct TurnInput
    {
        /// <summary>Ends the turn.</summary>
        public static TurnInput Pass => default;

        /// <summary>Plays the card at a place in the hand. With one enemy, no target need be named.</summary>
        public static TurnInput Card(int place, int? target = null) => Of(TurnInputKind.Card, place, target);

        /// <summary>Discards or exhausts the card at a place in the hand, when one is asked for.</summary>
        public static TurnInput Choose(int place) => Of(TurnInputKind.Choose, place, null);

        /// <summary>Uses the item at a place in <see cref="TurnFight.Items"/>. The turn goes on.</summary>
        public static TurnInput Item(int place, int? target = null) => Of(TurnInputKind.Item, place, target);

        /// <summary>One ordinary hit on the enemy at a place in the row. With one enemy, none need be named.</summary>
        public static TurnInput Attack(int amount, int? target = null) => Of(TurnInputKind.Attack, amount, target);

        /// <summary>One ordinary hit on every enemy.</summary>
        public static TurnInput AttackAll(int amount) => Of(TurnInputKind.AttackAll, amount, null);

        /// <summary>One hit that skips the target's armor and defense.</summary>
        public static TurnInput AttackPastDefense(int amount, int? target = null) =>
            Of(TurnInputKind.AttackPastDefense, amount, target);

        /// <summary>The player gains defense.</summary>
        public static TurnInput Defend(int amount) => Of(TurnInputKind.Defend, amount, null);

        /// <summary>The player regains HP.</summary>
        public static TurnInput Heal(int amount) => Of(TurnInputKind.Heal, amount, null);

        /// <summary>The player loses HP, past armor and defense.</summary>
        public static TurnInput LoseHp(int amount) => Of(TurnInputKind.LoseHp, amount, null);

        /// <summary>Gives the player one of the pack's statuses. 0 turns is the whole fight.</summary>
        public static TurnInput Buff(string status, int amount, int turns = 0) =>
            Of(TurnInputKind.Buff, amount, null, status, turns);

        /// <summary>Gives the target one of the pack's statuses. 0 turns is the whole fight.</summary>
        public static TurnInput Debuff(string status, int amount, int turns = 0, int? target = null) =>
            Of(TurnInputKind.Debuff, amount, target, status, turns);

        /// <summary>The cells must stay pinned for as long as it is used.</summary>
        internal static TurnInput OfPath(Cell* cells, int length, int? target) =>
            new() { What = TurnInputKind.Path, Path = cells, PathLength = (nuint)length, Target = target ?? -1 };

        private static TurnInput Of(TurnInputKind what, int amount, int? target, string status = null, int turns = 0) =>
            new() { What = what, Amount = amount, Target = target ?? -1, Status = Utf8.Keep(status), Turns = turns };
    }

    public partial struct Cell
    {
        /// <summary>Columns count from the left and rows from the bottom, both from 0.</summary>
        public Cell(int column, int row) => (Column, Row) = (column, row);
    }
}
