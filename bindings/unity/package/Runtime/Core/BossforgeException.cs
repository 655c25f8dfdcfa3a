using System;

namespace Bossforge
{
    /// <summary>
    /// A pack, save or replay that does not load, an input that the rules refuse, or a bug in
    /// Bossforge. A mistake in a call is one of .NET's own exceptions instead.
    /// </summary>
    public sealed class BossforgeException : Exception
    {
        private readonly string korean;

        internal BossforgeException(Code code, string english, string korean) : base(english)
        {
            Code = code;
            this.korean = korean;
        }

        /// <summary>Which of those it is.</summary>
        public Code Code { get; }

        /// <summary>The message. Only that of bad data comes in Korean.</summary>
        public string MessageIn(Lang lang) => lang == Lang.Ko ? korean : Message;
    }

    internal static unsafe class Errors
    {
        internal static void OrThrow(this Code code)
        {
            if (code == Code.Ok) return;
            string message = Utf8.Read(Native.bf_error_message(Lang.En));
            throw code switch
            {
                Code.NullPointer => new ArgumentNullException(null, message),
                Code.StaleHandle => new ObjectDisposedException(null, message),
                Code.WrongKind => new InvalidOperationException(message),
                Code.BadArgument => new ArgumentException(message),
                _ => new BossforgeException(code, message, Utf8.Read(Native.bf_error_message(Lang.Ko))),
            };
        }

        /// <summary>Whether the rules allowed a call. Any other failure is thrown.</summary>
        internal static bool IsAllowed(this Code code)
        {
            if (code == Code.Refused) return false;
            code.OrThrow();
            return true;
        }

        internal static T NotNull<T>(T value, string name) where T : class =>
            value ?? throw new ArgumentNullException(name);

        internal static uint NotNegative(int value, string name) =>
            value >= 0 ? (uint)value : throw new ArgumentOutOfRangeException(name, "It cannot be below 0.");
    }
}
