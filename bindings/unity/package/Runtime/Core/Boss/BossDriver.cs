using System;

namespace Bossforge
{
    /// <summary>
    /// A <see cref="PhaseDriver"/> for a <see cref="Bossforge.Boss"/>. Whenever the boss is free it
    /// chooses a move and asks for that move's cue. Its signals are about the move that is under way, so
    /// if one can come late, keep the move's ticket and give the signal to <see cref="Boss"/>.
    /// </summary>
    public sealed class BossDriver : PhaseDriver
    {
        private PackLabel lastMove;

        private BossDriver(Boss boss) : base(boss, 1, Ticker.TicksPerSecond)
        {
            Boss = boss;
            lastMove = boss.CurrentMove?.Label ?? default;
        }

        /// <summary>The boss has begun this move.</summary>
        public event Action<PackLabel> Move;

        /// <summary>A transition has ended this move early. Stop its hitboxes.</summary>
        public event Action<PackLabel> MoveCut;

        /// <summary>No signal ended this move, so its timeout has.</summary>
        public event Action<PackLabel> MoveTimedOut;

        /// <summary>A move or a transition has begun, and this is the animation to play.</summary>
        public event Action<string> Cue;

        /// <summary>
        /// The boss itself, to tell of the player's HP, its allies or news. What that causes is raised
        /// by the next call to this driver.
        /// </summary>
        public Boss Boss { get; }

        /// <summary>Whether it begins new moves. Turn it off while the boss sleeps or is stunned.</summary>
        public bool ChoosesMoves { get; set; } = true;

        /// <summary>The cue of the move or the transition that is under way, if any.</summary>
        public string CurrentCue => View.InTransition ? Boss.PhaseLabel(View.Phase).Cue : Boss.CurrentMove?.Label.Cue;

        /// <summary>An enemy of a pack whose time is in ticks, at full HP.</summary>
        public static BossDriver Start(Pack pack, string id, Options options = null) =>
            Errors.NotNull(pack, nameof(pack)).IsInTurns
                ? throw new ArgumentException("Its time is in turns, and not in seconds. Use a Boss or a TurnFight.", nameof(pack))
                : new BossDriver(Boss.Start(pack, id, options));

        /// <summary>The boss as a save has it. A move that was under way goes on, and is not cued again.</summary>
        public static BossDriver Load(byte[] save) => new(Game.Load<Boss>(save));

        /// <summary>Reports how far away the target is, and how many degrees off the way that the boss faces.</summary>
        public void SetTarget(float metres, float degrees)
        {
            int millimetres = (int)Math.Min(Math.Round(Meter.Exact(metres, nameof(metres)) * 1000), Meter.MaxFigure);
            Boss.SetTarget(millimetres, (int)Math.Round(Meter.Exact(Math.Abs(degrees) % 360, nameof(degrees))));
            RaiseEvents();
        }

        /// <summary>Lets time pass, and then begins a move if the boss is free and has one.</summary>
        public override void Advance(float seconds)
        {
            base.Advance(seconds);
            // A game that is paused begins nothing.
            if (seconds > 0 && ChoosesMoves && !Boss.IsDisposed && Boss.NextMove() is ChosenMove chosen)
            {
                lastMove = chosen.Label;
                Play(chosen.Label.Cue);
                Move?.Invoke(chosen.Label);
            }
        }

        /// <summary>Signals that the current move has done its work, and may be cut from here on.</summary>
        public void ReachSafePoint()
        {
            if (Boss.CurrentMove is ChosenMove move) Boss.ReachSafePoint(move.Ticket);
            RaiseEvents();
        }

        /// <summary>Signals that the current move has ended.</summary>
        public void FinishMove()
        {
            if (Boss.CurrentMove is ChosenMove move) Boss.FinishMove(move.Ticket);
            RaiseEvents();
        }

        /// <summary>Drops the current move and its follow-up, as when the boss is stunned.</summary>
        public void CancelMove()
        {
            if (Boss.CurrentMove is ChosenMove move) Boss.CancelMove(move.Ticket);
            RaiseEvents();
        }

        private protected override void Raise(BossEvent e)
        {
            if (e.What == BossHappening.Transition) Play(Boss.PhaseLabel(e.Phase).Cue);
            if (e.What == BossHappening.MoveCut) MoveCut?.Invoke(lastMove);
            if (e.What == BossHappening.MoveTimedOut) MoveTimedOut?.Invoke(lastMove);
            base.Raise(e);
        }

        private void Play(string cue)
        {
            if (cue != null) Cue?.Invoke(cue);
        }
    }
}
