using System;
using System.Runtime.InteropServices;

namespace Bossforge
{
    /// <summary>
    /// Owns one thing in the native library. That library never calls back, so when a domain is
    /// unloaded, freeing these is all that there is to do, and their finalizers do it.
    /// </summary>
    internal sealed unsafe class Handle : SafeHandle
    {
        private static bool isVersionChecked;

        internal Handle(IntPtr value) : base(IntPtr.Zero, true) => SetHandle(value);

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle() => Native.bf_free((void*)handle) == Code.Ok;

        /// <summary>Comes before each call that makes a handle from no other.</summary>
        internal static void CheckVersion()
        {
            if (isVersionChecked) return;
            string loaded = Utf8.Read(Native.bf_version());
            if (loaded != Native.Version)
            {
                throw new DllNotFoundException(
                    $"Bossforge {Native.Version} needs its own native library, but {loaded} is loaded. " +
                    "Unity keeps one until it is restarted.");
            }
            isVersionChecked = true;
        }
    }
}
