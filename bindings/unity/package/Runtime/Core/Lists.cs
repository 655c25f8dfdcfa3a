using System;

namespace Bossforge
{
    /// <summary>A native function that fills a buffer. <paramref name="key"/> is its other argument, if any.</summary>
    internal unsafe delegate Code Fill(Handle owner, nuint key, void* buffer, nuint capacity, nuint* count);

    /// <summary>Reads one kind of list into an array that it uses again, so that reading makes no garbage.</summary>
    internal sealed unsafe class ListReader<T> where T : unmanaged
    {
        private readonly Fill fill;
        private T[] items;

        internal ListReader(int usualCount, Fill fill)
        {
            this.fill = fill;
            items = new T[usualCount];
        }

        internal ReadOnlySpan<T> Read(Handle owner, nuint key = 0)
        {
            while (true)
            {
                nuint count;
                fixed (T* buffer = items) fill(owner, key, buffer, (nuint)items.Length, &count).OrThrow();
                if ((int)count <= items.Length) return new ReadOnlySpan<T>(items, 0, (int)count);
                items = new T[2 * (int)count];
            }
        }
    }

    /// <summary>
    /// A game's waiting events, for <c>foreach</c>. Each is taken as the loop reaches it, so the loop
    /// may step the game, or stop early and lose none.
    /// </summary>
    public unsafe struct Events<T> where T : unmanaged
    {
        private readonly Handle game;
        private readonly Fill take;

        internal Events(Handle game, Fill take)
        {
            this.game = game;
            this.take = take;
            Current = default;
        }

        /// <summary>The event that was last taken.</summary>
        public T Current { readonly get; private set; }

        /// <summary>Lets <c>foreach</c> use it, with no garbage.</summary>
        public readonly Events<T> GetEnumerator() => this;

        /// <summary>Takes the oldest event, if there is one.</summary>
        public bool MoveNext()
        {
            T taken = default;
            nuint count;
            take(game, 0, &taken, 1, &count).OrThrow();
            Current = taken;
            return count > 0;
        }
    }
}
