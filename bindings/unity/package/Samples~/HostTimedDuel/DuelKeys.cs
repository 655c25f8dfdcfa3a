#if ENABLE_INPUT_SYSTEM
using UnityEngine.InputSystem;
#else
using UnityEngine;
using Key = UnityEngine.KeyCode;
#endif

namespace Bossforge.Samples
{
    /// <summary>The keyboard, by the Input System if the project has it.</summary>
    internal static class DuelKeys
    {
        internal static float Across => Axis(Key.A, Key.D);

        internal static float Ahead => Axis(Key.S, Key.W);

        internal static bool Blocks => IsHeld(Key.K);

        internal static bool Strikes => IsPressed(Key.J);

        internal static bool Parries => IsPressed(Key.L);

        internal static bool Rolls => IsPressed(Key.Space);

        private static float Axis(Key less, Key more) => (IsHeld(more) ? 1 : 0) - (IsHeld(less) ? 1 : 0);

#if ENABLE_INPUT_SYSTEM
        private static bool IsHeld(Key key) => Keyboard.current?[key].isPressed ?? false;

        private static bool IsPressed(Key key) => Keyboard.current?[key].wasPressedThisFrame ?? false;
#else
        private static bool IsHeld(Key key) => Input.GetKey(key);

        private static bool IsPressed(Key key) => Input.GetKeyDown(key);
#endif
    }
}
