// Stand-ins for Unity's Editor.

using System;
using System.IO;
using System.Linq;
using StandIns;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
#if UNITY_EDITOR
    public static class AssemblyReloadEvents
    {
        public delegate void AssemblyReloadCallback();

        public static event AssemblyReloadCallback beforeAssemblyReload;

        internal static void Reload()
        {
            beforeAssemblyReload?.Invoke();
            beforeAssemblyReload = null;
        }
    }
#endif

    [AttributeUsage(AttributeTargets.Method)]
    public sealed class MenuItem : Attribute
    {
        public MenuItem(string itemName) { }
    }

    public static class Undo
    {
        public static void RegisterCreatedObjectUndo(Object objectToUndo, string name) { }
    }

    public static class AnimationUtility
    {
        public static void SetAnimationEvents(AnimationClip clip, AnimationEvent[] events) => clip.events = events;
    }

    /// <summary>An asset's GUID is its path.</summary>
    public static class AssetDatabase
    {
        public static string[] FindAssets(string filter) => Scene.Assets
            .Where(it => filter == $"{Path.GetFileNameWithoutExtension(it.Key)} t:{it.Value.GetType().Name}")
            .Select(it => it.Key).ToArray();

        public static string GUIDToAssetPath(string guid) => guid;

        public static T LoadAssetAtPath<T>(string assetPath) where T : Object => Scene.Assets[assetPath] as T;

        public static string GenerateUniqueAssetPath(string path) => path;

        public static void AddObjectToAsset(Object objectToAdd, Object assetObject) { }

        public static void SaveAssets() { }
    }
}

namespace UnityEditor.Animations
{
    public sealed class AnimatorController : RuntimeAnimatorController
    {
        public static AnimatorController CreateAnimatorControllerAtPath(string path) => new();

        public void AddMotion(Motion motion) => States.Add(Animator.StringToHash(motion.name), (AnimationClip)motion);
    }
}

namespace UnityEditor.AssetImporters
{
    [AttributeUsage(AttributeTargets.Class)]
    public sealed class ScriptedImporterAttribute : Attribute
    {
        public ScriptedImporterAttribute(int version, string ext) { }
    }

    public abstract class ScriptedImporter : Object
    {
        public abstract void OnImportAsset(AssetImportContext ctx);
    }

    public class AssetImportContext
    {
        internal AssetImportContext(string path) => assetPath = path;

        public string assetPath { get; }

        public void LogImportError(string msg, Object obj = null) => Scene.Errors.Add(msg);

        public void LogImportWarning(string msg, Object obj = null) => Scene.Warnings.Add(msg);

        public void AddObjectToAsset(string identifier, Object obj) { }

        public void SetMainObject(Object obj) => Scene.Assets[assetPath] = obj;
    }
}
