using System;

namespace Bossforge
{
    /// <summary>
    /// Decides which phase a boss is in. It needs no pack and no fight, and plays no animation. Report
    /// HP and time, and take the <see cref="Events"/> after each frame.
    /// </summary>
    public unsafe class PhaseController : Game
    {
        private static readonly Fill TakeEvents =
            (game, _, to, room, count) => Native.bf_boss_events(game, (BossEvent*)to, room, count);

        /// <summary>A boss at full HP, in the first of its phases.</summary>
        public PhaseController(int maxHp, Phases phases) : base(Make(maxHp, phases)) { }

        internal PhaseController(Handle handle) : base(handle) { }

        /// <summary>Its HP and its phase.</summary>
        public BossView View
        {
            get
            {
                BossView view;
                Native.bf_boss_view(Handle, &view).OrThrow();
                return view;
            }
        }

        /// <summary>Takes the events that have not been taken yet, oldest first.</summary>
        public Events<BossEvent> Events() => new(Handle, TakeEvents);

        /// <summary>Opens a save. The phases are your code's and not the save's, so give them again.</summary>
        public static PhaseController Load(byte[] bytes, Phases phases)
        {
            Handle.CheckVersion();
            IntPtr game;
            fixed (byte* start = Errors.NotNull(bytes, nameof(bytes)))
            fixed (Phase* list = Errors.NotNull(phases, nameof(phases)).List.ToArray())
            {
                NativePhases native = phases.ToNative(list);
                Native.bf_phase_controller_load(start, (nuint)bytes.Length, &native, &game).OrThrow();
            }
            return new PhaseController(new Handle(game));
        }

        /// <summary>Takes HP away, and gives the HP lost: none in a transition, and no more than a gate allows.</summary>
        public int Damage(int amount)
        {
            int lost;
            Native.bf_boss_damage(Handle, amount, &lost).OrThrow();
            return lost;
        }

        /// <summary>Restores HP, up to max HP. It undoes no phase.</summary>
        public void Heal(int amount) => Native.bf_boss_heal(Handle, amount).OrThrow();

        /// <summary>Sets HP. Lowering it obeys transitions and gates, as damage does.</summary>
        public void SetHp(int hp) => Native.bf_boss_set_hp(Handle, hp).OrThrow();

        /// <summary>Sets max HP, and lowers HP to it if need be.</summary>
        public void SetMaxHp(int maxHp) => Native.bf_boss_set_max_hp(Handle, maxHp).OrThrow();

        /// <summary>Reports the boss's shield, which counts towards thresholds if its phases say so.</summary>
        public void SetShield(int shield) => Native.bf_boss_set_shield(Handle, shield).OrThrow();

        /// <summary>Lets time pass: a pack's ticks or turns, or with no pack, any unit that you like.</summary>
        public void Advance(int time) => Native.bf_boss_advance(Handle, Errors.NotNegative(time, nameof(time))).OrThrow();

        /// <summary>Says whether the boss is in a move of your own. While it is, a phase that is due waits.</summary>
        public void SetBusy(bool isBusy) => Native.bf_boss_set_busy(Handle, isBusy).OrThrow();

        /// <summary>Makes a phase due, for a condition of your own. An index past the last means the last.</summary>
        public void MakeDue(int phase) => Native.bf_boss_make_due(Handle, Errors.NotNegative(phase, nameof(phase))).OrThrow();

        /// <summary>
        /// Signals that the transition into a phase has played out. A late, repeated or stale signal
        /// changes nothing, and gives false.
        /// </summary>
        public bool CompleteTransition(int phase)
        {
            bool isTaken;
            Native.bf_boss_complete_transition(Handle, Errors.NotNegative(phase, nameof(phase)), &isTaken).OrThrow();
            return isTaken;
        }

        /// <summary>Puts everything back as it was at the start, timers and dice included.</summary>
        public void Restart() => Native.bf_boss_restart(Handle).OrThrow();

        private static Handle Make(int maxHp, Phases phases)
        {
            Handle.CheckVersion();
            IntPtr game;
            fixed (Phase* list = Errors.NotNull(phases, nameof(phases)).List.ToArray())
            {
                NativePhases native = phases.ToNative(list);
                Native.bf_phase_controller_new(maxHp, &native, &game).OrThrow();
            }
            return new Handle(game);
        }
    }
}
