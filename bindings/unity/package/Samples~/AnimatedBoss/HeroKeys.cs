#if ENABLE_INPUT_SYSTEM
using UnityEngine.InputSystem;
#else
using UnityEngine;
using Key = UnityEngine.KeyCode;
#endif

namespace Bossforge.Samples
{
    /// <summary>The keyboard, by the Input System if the project has it.</summary>
    internal static class HeroKeys
    {
        internal static float Across => Axis(Key.A, Key.D);

        internal static float Ahead => Axis(Key.S, Key.W);

        internal static bool Strikes => IsHeld(Key.Space);

        private static float Axis(Key less, Key more) => (IsHeld(more) ? 1 : 0) - (IsHeld(less) ? 1 : 0);

#if ENABLE_INPUT_SYSTEM
        private static bool IsHeld(Key key) => Keyboard.current?[key].isPressed ?? false;
#else
        private static bool IsHeld(Key key) => Input.GetKey(key);
#endif
    }
}
