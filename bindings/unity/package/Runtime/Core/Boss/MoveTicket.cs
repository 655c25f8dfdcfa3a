using System;

namespace Bossforge
{
    /// <summary>
    /// Names one use of a boss's move, so that a signal from an earlier one is known to be stale. It is
    /// no enum, since Unity cannot serialize one of 64 bits.
    /// </summary>
    [Serializable]
    public struct MoveTicket : IEquatable<MoveTicket>
    {
        /// <summary>The ticket as a number.</summary>
        public ulong Bits;

        /// <summary>The ticket as a number.</summary>
        public static explicit operator ulong(MoveTicket ticket) => ticket.Bits;

        /// <summary>The ticket that a number stands for.</summary>
        public static explicit operator MoveTicket(ulong bits) => new() { Bits = bits };

        /// <summary>Whether both name the same use of a move.</summary>
        public static bool operator ==(MoveTicket left, MoveTicket right) => left.Equals(right);

        /// <summary>Whether they name different uses.</summary>
        public static bool operator !=(MoveTicket left, MoveTicket right) => !left.Equals(right);

        /// <inheritdoc/>
        public readonly bool Equals(MoveTicket other) => Bits == other.Bits;

        /// <inheritdoc/>
        public override readonly bool Equals(object obj) => obj is MoveTicket other && Equals(other);

        /// <inheritdoc/>
        public override readonly int GetHashCode() => Bits.GetHashCode();
    }
}
