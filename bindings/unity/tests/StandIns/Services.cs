// Stand-ins for Unity's clock, console, keyboard and immediate GUI.

using System;
using StandIns;

namespace UnityEngine
{
    public static class Application
    {
        public static bool isPlaying => true;
    }

    public static class Time
    {
        public static float timeScale { get; set; } = 1;

        public static float deltaTime { get; internal set; }

        public static double timeAsDouble { get; internal set; }
    }

    public static class Debug
    {
        public static void Log(object message, Object context) => Scene.Notes.Add(message.ToString());

        public static void LogWarning(object message, Object context) => Scene.Warnings.Add(message.ToString());
    }

    public enum KeyCode { Space, A, D, J, K, L, S, W }

    public static class Input
    {
#if ENABLE_INPUT_SYSTEM
        public static bool GetKey(KeyCode key) => throw new InvalidOperationException("Active Input Handling is the Input System alone.");
#else
        public static bool GetKey(KeyCode key) => Scene.Keys.Contains(key);
#endif

        public static bool GetKeyDown(KeyCode key) => GetKey(key) && !Scene.KeysBefore.Contains(key);
    }

    public static class GUILayout
    {
        public static void Label(string text) => Scene.Screen.Add(text);

        public static bool Button(string text)
        {
            Label(text);
            return Scene.Clicked != null && text.StartsWith(Scene.Clicked, StringComparison.Ordinal);
        }
    }

    public static class GUIUtility
    {
        public static void ExitGUI() => throw new ExitGUIException();
    }

    public sealed class ExitGUIException : Exception { }
}

#if ENABLE_INPUT_SYSTEM
namespace UnityEngine.InputSystem
{
    public enum Key { Space, A, D, J, K, L, S, W }

    public sealed class KeyControl
    {
        internal KeyCode Code { get; set; }

        public bool isPressed => Scene.Keys.Contains(Code);

        public bool wasPressedThisFrame => isPressed && !Scene.KeysBefore.Contains(Code);
    }

    public sealed class Keyboard
    {
        public static Keyboard current { get; } = new();

        public KeyControl this[Key key] => new() { Code = (KeyCode)key };
    }
}
#endif

namespace UnityEngine.UIElements
{
    public class Label { }

    public struct Angle { }

    public enum Position { Relative }
}
