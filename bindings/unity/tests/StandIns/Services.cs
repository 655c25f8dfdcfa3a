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
        public static bool GetKey(KeyCode key) => Scene.Keys.Contains(key);

        public static bool GetKeyDown(KeyCode key) => GetKey(key) && !Scene.KeysBefore.Contains(key);

        public static float GetAxisRaw(string axisName) => axisName == "Horizontal" ? Axis(KeyCode.A, KeyCode.D) : Axis(KeyCode.S, KeyCode.W);

        private static int Axis(KeyCode less, KeyCode more) => (GetKey(more) ? 1 : 0) - (GetKey(less) ? 1 : 0);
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
