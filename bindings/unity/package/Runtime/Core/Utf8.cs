using System;
using System.Collections.Concurrent;
using System.Runtime.InteropServices;
using System.Text;

namespace Bossforge
{
    /// <summary>Text and bytes, to and from the native library.</summary>
    internal static unsafe class Utf8
    {
        private static readonly ConcurrentDictionary<string, KeptId> Ids = new();
        private static readonly ConcurrentDictionary<long, string> Strings = new();

        /// <summary>A C string to pin for one call. Null stays null.</summary>
        internal static byte[] Of(string text)
        {
            if (text == null) return null;
            if (text.Contains('\0')) throw new ArgumentException("Text cannot hold a NUL.");
            return Encoding.UTF8.GetBytes(text + '\0');
        }

        /// <summary>A C string that lasts as long as the domain, so that a struct can point to it.</summary>
        internal static byte* Keep(string id) =>
            id == null ? null : (byte*)Ids.GetOrAdd(id, text => new KeptId(Of(text))).DangerousGetHandle();

        internal static string Read(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text);

        /// <summary>Reads text that the library never frees. Only the first time makes a string.</summary>
        internal static string ReadKept(byte* text) =>
            text == null ? null : Strings.GetOrAdd((long)text, address => Read((byte*)address));

        /// <summary>Copies what the library has given, and frees it.</summary>
        internal static byte[] Take(this NativeBytes bytes)
        {
            using var owner = new Handle((IntPtr)bytes.Handle);
            return new ReadOnlySpan<byte>(bytes.Data, checked((int)bytes.Size)).ToArray();
        }

        internal static string TakeText(this NativeBytes bytes) => Encoding.UTF8.GetString(bytes.Take());

        private sealed class KeptId : SafeHandle
        {
            internal KeptId(byte[] text) : base(IntPtr.Zero, true)
            {
                SetHandle(Marshal.AllocHGlobal(text.Length));
                Marshal.Copy(text, 0, handle, text.Length);
            }

            public override bool IsInvalid => handle == IntPtr.Zero;

            protected override bool ReleaseHandle()
            {
                Marshal.FreeHGlobal(handle);
                return true;
            }
        }
    }
}
