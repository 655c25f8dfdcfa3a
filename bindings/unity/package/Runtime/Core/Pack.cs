using System;
using System.Runtime.InteropServices;

namespace Bossforge
{
    /// <summary>
    /// A checked and compiled pack. It never changes, and threads can share it. A game keeps what it
    /// needs of it, so it can be disposed of at any time.
    /// </summary>
    public sealed unsafe class Pack : IDisposable
    {
        private delegate Code Loader(byte* text, IntPtr* pack);

        private Pack(IntPtr pack) => Handle = new Handle(pack);

        /// <summary>Whether its time is counted in turns, and not in ticks.</summary>
        public bool IsInTurns
        {
            get
            {
                bool isInTurns;
                Native.bf_pack_is_in_turns(Handle, &isInTurns).OrThrow();
                return isInTurns;
            }
        }

        internal Handle Handle { get; }

        /// <summary>Opens the file that <c>bossforge bundle</c> writes. One that is cut short or changed is refused.</summary>
        public static Pack FromBundle(byte[] bytes)
        {
            Handle.CheckVersion();
            IntPtr pack;
            fixed (byte* start = Errors.NotNull(bytes, nameof(bytes)))
                Native.bf_pack_from_bundle(start, (nuint)bytes.Length, &pack).OrThrow();
            return new Pack(pack);
        }

        /// <summary>Loads the text of one TOML file. It can extend a built-in pack, but no file.</summary>
        public static Pack FromToml(string text) => Open(Native.bf_pack_from_toml, text);

        /// <summary>Loads a TOML file, a folder with <c>bossforge.toml</c> in it, or a bundle.</summary>
        public static Pack Load(string path) => Open(Native.bf_pack_load, path);

        /// <summary>Loads a built-in pack: <c>match</c>, <c>deck</c> or <c>souls</c>.</summary>
        public static Pack BuiltIn(string name) => Open(Native.bf_pack_built_in, name);

        /// <summary>A copy with some figures changed, each written as for <c>--set</c>: <c>enemy.orc.hp=180</c>.</summary>
        public Pack With(params string[] changes)
        {
            byte[][] texts = Array.ConvertAll(Errors.NotNull(changes, nameof(changes)), Utf8.Of);
            GCHandle[] pins = Array.ConvertAll(texts, text => GCHandle.Alloc(text, GCHandleType.Pinned));
            IntPtr pack;
            try
            {
                fixed (IntPtr* start = Array.ConvertAll(pins, pin => pin.AddrOfPinnedObject()))
                    Native.bf_pack_with(Handle, (byte**)start, (nuint)pins.Length, &pack).OrThrow();
            }
            finally
            {
                Array.ForEach(pins, pin => pin.Free());
            }
            return new Pack(pack);
        }

        /// <summary>The whole pack, as the bytes of one file.</summary>
        public byte[] ToBundle()
        {
            NativeBytes bundle;
            Native.bf_pack_to_bundle(Handle, &bundle).OrThrow();
            return bundle.Take();
        }

        /// <summary>Its enemies, in the order that they are written in.</summary>
        public PackLabel[] Enemies() =>
            new ListReader<PackLabel>(32, (pack, _, to, room, count) => Native.bf_pack_enemies(pack, (PackLabel*)to, room, count))
                .Read(Handle).ToArray();

        /// <inheritdoc/>
        public void Dispose() => Handle.Dispose();

        private static Pack Open(Loader load, string text)
        {
            Handle.CheckVersion();
            IntPtr pack;
            fixed (byte* start = Utf8.Of(text)) load(start, &pack).OrThrow();
            return new Pack(pack);
        }
    }
}
