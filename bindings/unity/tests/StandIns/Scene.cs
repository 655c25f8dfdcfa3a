using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using UnityEditor.AssetImporters;
using UnityEngine;
using Object = UnityEngine.Object;

namespace StandIns
{
    /// <summary>Plays Unity's part: it calls each script's messages in the order that Unity's manual gives.</summary>
    public static class Scene
    {
        private const BindingFlags Own = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

        private static readonly HashSet<Component> Awoken = new(), Started = new();

        public static List<Component> Components { get; } = new();

        public static Dictionary<string, Object> Assets { get; } = new();

        public static List<string> Notes { get; } = new();

        public static List<string> Warnings { get; } = new();

        public static List<string> Errors { get; } = new();

        /// <summary>Each state that an Animator has been asked for.</summary>
        public static List<string> Played { get; } = new();

        /// <summary>The text that the last frame drew.</summary>
        public static List<string> Screen { get; } = new();

        public static HashSet<KeyCode> Keys { get; } = new();

        /// <summary>The next Animation Event that calls this function is lost.</summary>
        public static string EventToLose { get; set; }

        internal static HashSet<KeyCode> KeysBefore { get; private set; } = new();

        internal static string Clicked { get; private set; }

        public static T Find<T>() => Components.OfType<T>().Single();

        public static void Import(ScriptedImporter importer, string path) => importer.OnImportAsset(new AssetImportContext(path));

        /// <summary>One frame of so many real seconds, in which the button whose text begins so is clicked.</summary>
        public static void Frame(float seconds, string click = null)
        {
            (Time.deltaTime, Clicked) = (seconds * Time.timeScale, click);
            Time.timeAsDouble += Time.deltaTime;
            foreach (MonoBehaviour script in Scripts().Where(Awoken.Add)) Call(script, "Awake", "OnEnable");
            foreach (MonoBehaviour script in Scripts().Where(Started.Add)) Call(script, "Start");
            foreach (MonoBehaviour script in Scripts()) Call(script, "Update");
            foreach (Animator animator in Components.OfType<Animator>().ToList()) animator.Advance(Time.deltaTime);
            Screen.Clear();
            try
            {
                foreach (MonoBehaviour script in Scripts()) Call(script, "OnGUI");
            }
            catch (ExitGUIException) { }
            KeysBefore = new(Keys);
        }

        /// <summary>Sets a serialized field, as the Inspector or an import does.</summary>
        public static void Inspect(Object script, string name, object value)
        {
            Fields(script.GetType()).Single(it => it.Name == name && (it.IsPublic || it.IsDefined(typeof(SerializeField)))).SetValue(script, value);
            (script as ISerializationCallbackReceiver)?.OnAfterDeserialize();
        }

#if UNITY_EDITOR
        /// <summary>Reloads scripts in mid-play. The new one has only those of the old one's fields that Unity can serialize.</summary>
        public static T Reload<T>(T old) where T : MonoBehaviour
        {
            UnityEditor.AssemblyReloadEvents.Reload();
            if (old.enabled) Call(old, "OnDisable");
            Components.Remove(old);
            T script = old.gameObject.AddComponent<T>();
            foreach (FieldInfo field in Fields(typeof(T)).Where(it => !it.IsInitOnly && IsSerializable(it.FieldType)))
            {
                Type item = field.FieldType.GetElementType();
                field.SetValue(script, field.GetValue(old) ?? (item == null ? null : Array.CreateInstance(item, 0)));
            }
            Awoken.Add(script);
            Started.Add(script);
            if (script.enabled) Call(script, "OnEnable");
            return script;
        }

        private static bool IsSerializable(Type type) =>
            type.IsArray ? IsSerializable(type.GetElementType())
            : type.IsEnum ? Marshal.SizeOf(Enum.GetUnderlyingType(type)) <= 4
            : type.IsSerializable || typeof(Object).IsAssignableFrom(type);
#endif

        /// <summary>Leaves Play mode, and forgets everything.</summary>
        public static void Clear()
        {
            while (Components.Count > 0) Destroy(Components[0].gameObject);
            foreach (Object asset in Assets.Values) Call(asset, "OnDisable");
            foreach (List<string> list in new[] { Notes, Warnings, Errors, Played, Screen }) list.Clear();
            Assets.Clear();
            Keys.Clear();
            Awoken.Clear();
            Started.Clear();
            (Time.timeScale, EventToLose) = (1, null);
        }

        internal static Component Add(Type type, GameObject owner)
        {
            var component = (Component)Activator.CreateInstance(type);
            component.gameObject = owner;
            Components.Add(component);
            return component;
        }

        internal static void Destroy(GameObject owner)
        {
            foreach (Component component in Components.FindAll(it => ReferenceEquals(it.gameObject, owner)))
            {
                Components.Remove(component);
                Call(component, "OnDisable", "OnDestroy");
                component.IsDestroyed = true;
            }
        }

        /// <summary>An Animation Event goes to every script on the object that has a method of its name.</summary>
        internal static void Send(GameObject owner, AnimationEvent e)
        {
            if (e.functionName == EventToLose)
            {
                EventToLose = null;
                return;
            }
            object[] values = { e, e.floatParameter, e.intParameter, e.stringParameter ?? "" };
            foreach (MonoBehaviour script in Components.OfType<MonoBehaviour>().Where(it => it.gameObject == owner).ToList())
            {
                MethodInfo method = Methods(script.GetType()).FirstOrDefault(it => it.Name == e.functionName);
                object[] arguments = method?.GetParameters().Select(it => values.FirstOrDefault(it.ParameterType.IsInstanceOfType)).ToArray();
                if (arguments != null && (arguments.Length > 1 || arguments.Contains(null)))
                {
                    Errors.Add($"Failed to call AnimationEvent {e.functionName} of class {script.GetType().Name}.");
                }
                else
                {
                    Invoke(method, script, arguments);
                }
            }
        }

        /// <summary>Unity looks through each base class too, at private methods as well.</summary>
        private static IEnumerable<MethodInfo> Methods(Type type) => type == typeof(MonoBehaviour)
            ? Enumerable.Empty<MethodInfo>()
            : type.GetMethods(Own | BindingFlags.DeclaredOnly).Concat(Methods(type.BaseType));

        private static IEnumerable<MonoBehaviour> Scripts() => Components.OfType<MonoBehaviour>().ToList().Where(it => it.enabled && it != null);

        private static IEnumerable<FieldInfo> Fields(Type type) =>
            type == null ? Enumerable.Empty<FieldInfo>() : type.GetFields(Own | BindingFlags.DeclaredOnly).Concat(Fields(type.BaseType));

        private static void Call(Object script, params string[] messages)
        {
            foreach (string message in messages) Invoke(script.GetType().GetMethod(message, Own), script, null);
        }

        private static void Invoke(MethodInfo method, Object script, object[] arguments) =>
            method?.Invoke(script, BindingFlags.DoNotWrapExceptions, null, arguments, null);
    }
}
