using System;

namespace Bossforge
{
    /// <summary>
    /// What a phase controller, a boss and both kinds of fight can all do. Use each from one thread
    /// at a time. A list that one gives is good until that list is next read.
    /// </summary>
    public abstract unsafe class Game : IDisposable
    {
        private protected Game(Handle handle) => Handle = handle;

        /// <summary>A hash of the whole state, dice included. It is the same on every platform.</summary>
        public ulong Hash
        {
            get
            {
                ulong hash;
                Native.bf_game_hash(Handle, &hash).OrThrow();
                return hash;
            }
        }

        /// <summary>Whether it has been disposed of.</summary>
        public bool IsDisposed { get; private set; }

        private protected Handle Handle { get; }

        /// <summary>Opens a save of a fight, a run or a boss. One that is cut short or changed is refused.</summary>
        /// <typeparam name="T">The kind of game that it must hold, or <see cref="Game"/> for any.</typeparam>
        public static T Load<T>(byte[] bytes) where T : Game
        {
            Handle.CheckVersion();
            IntPtr loaded;
            fixed (byte* start = Errors.NotNull(bytes, nameof(bytes)))
                Native.bf_game_load(start, (nuint)bytes.Length, &loaded).OrThrow();
            Game game = Of(loaded);
            if (game is T wanted) return wanted;
            game.Dispose();
            string message = $"the save's game is {game.GetType().Name}, and not {typeof(T).Name}";
            throw new BossforgeException(Code.BadData, message, message);
        }

        /// <summary>
        /// The game as it stands, with its pack, as the bytes of one file. Ids and tickets stay good. A
        /// fight's waiting events are not in it.
        /// </summary>
        public byte[] Save()
        {
            NativeBytes save;
            Native.bf_game_save(Handle, &save).OrThrow();
            return save.Take();
        }

        /// <summary>A second game of the same kind that has the same future.</summary>
        public Game Clone()
        {
            IntPtr clone;
            Native.bf_game_clone(Handle, &clone).OrThrow();
            return Of(clone);
        }

        /// <summary>
        /// Takes the state of another game of its kind, such as an earlier clone, for rollback and undo.
        /// Its own waiting events are dropped.
        /// </summary>
        public void Restore(Game snapshot) =>
            Native.bf_game_restore(Handle, Errors.NotNull(snapshot, nameof(snapshot)).Handle).OrThrow();

        /// <summary>All that has been played, of a game that is <see cref="Options.Recorded"/>.</summary>
        public Replay Replay()
        {
            IntPtr replay;
            Native.bf_game_replay(Handle, &replay).OrThrow();
            return new Replay(replay);
        }

        /// <summary>Takes one input in JSON, as a replay has them.</summary>
        public void StepJson(string input)
        {
            fixed (byte* text = Utf8.Of(input)) Native.bf_game_step_json(Handle, text).OrThrow();
        }

        /// <summary>All that a player may see, as a JSON object.</summary>
        public string ViewJson()
        {
            NativeBytes view;
            Native.bf_game_view_json(Handle, &view).OrThrow();
            return view.TakeText();
        }

        /// <inheritdoc/>
        public void Dispose()
        {
            IsDisposed = true;
            Handle.Dispose();
            GC.SuppressFinalize(this);
        }

        internal static Game Of(IntPtr game)
        {
            var handle = new Handle(game);
            GameKind kind;
            Native.bf_game_kind(handle, &kind).OrThrow();
            return kind switch
            {
                GameKind.Boss => new Boss(handle),
                GameKind.Turn => new TurnFight(handle),
                GameKind.Action => new ActionFight(handle),
                _ => new PhaseController(handle),
            };
        }
    }
}
