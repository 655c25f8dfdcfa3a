namespace Bossforge
{
    /// <summary>
    /// A <see cref="PhaseController"/> that also chooses moves and reacts, all as a pack says. When it
    /// is free, ask for its <see cref="NextMove"/> and play that move's cue. Then signal the move's safe
    /// point and its end. A late, repeated or stale signal changes nothing, and gives false.
    /// </summary>
    public sealed unsafe class Boss : PhaseController
    {
        internal Boss(Handle handle) : base(handle) { }

        /// <summary>The move that is under way, if any.</summary>
        public ChosenMove? CurrentMove
        {
            get
            {
                ChosenMove move;
                Native.bf_boss_current_move(Handle, &move).OrThrow();
                return move.Label.IsNone ? null : move;
            }
        }

        /// <summary>
        /// An enemy of the pack, at full HP. Of the options it takes the seed, the number, the phase and
        /// whether it is recorded.
        /// </summary>
        public static Boss Start(Pack pack, string id, Options options = null) =>
            new(Options.Start(Native.bf_boss_start, pack, id, options));

        /// <summary>Reports how far away the target is, and how many degrees off the way that the boss faces.</summary>
        public void SetTarget(int millimetres, int degrees) =>
            Native.bf_boss_set_target(Handle, Errors.NotNegative(millimetres, nameof(millimetres)), degrees).OrThrow();

        /// <summary>Reports what <c>player.hp</c> and <c>player.max_hp</c> read.</summary>
        public void SetPlayerHp(int hp, int maxHp) => Native.bf_boss_set_player_hp(Handle, hp, maxHp).OrThrow();

        /// <summary>Reports what <c>allies</c> and <c>minions</c> read.</summary>
        public void SetAllies(int allies, int minions) => Native.bf_boss_set_allies(
            Handle, Errors.NotNegative(allies, nameof(allies)), Errors.NotNegative(minions, nameof(minions))).OrThrow();

        /// <summary>Lets the boss react to something.</summary>
        public void Notify(News news) => Native.bf_boss_notify(Handle, news).OrThrow();

        /// <summary>
        /// Chooses a move and begins it. There is none while a move or a transition is under way, or when
        /// none is eligible; ask again later.
        /// </summary>
        public ChosenMove? NextMove()
        {
            ChosenMove move;
            Native.bf_boss_next_move(Handle, &move).OrThrow();
            return move.Label.IsNone ? null : move;
        }

        /// <summary>Signals that the move has done its work, and may be cut from here on.</summary>
        public bool ReachSafePoint(MoveTicket ticket)
        {
            bool isTaken;
            Native.bf_boss_reach_safe_point(Handle, ticket, &isTaken).OrThrow();
            return isTaken;
        }

        /// <summary>Signals that the move has ended. If this never comes, the move's timeout ends it.</summary>
        public bool FinishMove(MoveTicket ticket)
        {
            bool isTaken;
            Native.bf_boss_finish_move(Handle, ticket, &isTaken).OrThrow();
            return isTaken;
        }

        /// <summary>Drops the move and its follow-up, as when the boss is stunned.</summary>
        public bool CancelMove(MoveTicket ticket)
        {
            bool isTaken;
            Native.bf_boss_cancel_move(Handle, ticket, &isTaken).OrThrow();
            return isTaken;
        }

        /// <summary>The label of a phase, for its name, cue and warning.</summary>
        public PackLabel PhaseLabel(int phase)
        {
            PackLabel label;
            Native.bf_boss_phase_label(Handle, Errors.NotNegative(phase, nameof(phase)), &label).OrThrow();
            return label;
        }
    }
}
