// Stand-ins for Unity's objects, with only what the package and its samples use.

using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using StandIns;

namespace UnityEngine
{
    public class Object
    {
        public virtual string name { get; set; } = "";

        internal bool IsDestroyed { get; set; }

        public static void Destroy(Object obj) => Scene.Destroy((GameObject)obj);

        /// <summary>A destroyed object equals null.</summary>
        public static bool operator ==(Object x, Object y) => ReferenceEquals(Living(x), Living(y));

        public static bool operator !=(Object x, Object y) => !(x == y);

        public override bool Equals(object obj) => this == obj as Object;

        public override int GetHashCode() => base.GetHashCode();

        private static Object Living(Object it) => it is { IsDestroyed: false } ? it : null;
    }

    public class ScriptableObject : Object
    {
        public static T CreateInstance<T>() where T : ScriptableObject => Activator.CreateInstance<T>();
    }

    public interface ISerializationCallbackReceiver
    {
        void OnBeforeSerialize();

        void OnAfterDeserialize();
    }

    public enum PrimitiveType { Capsule, Cube }

    public sealed class GameObject : Object
    {
        public GameObject(string name)
        {
            this.name = name;
            transform = AddComponent<Transform>();
        }

        public Transform transform { get; }

        public static GameObject CreatePrimitive(PrimitiveType type) => new GameObject(type.ToString()).AddComponent<Renderer>().gameObject;

        public T AddComponent<T>() where T : Component => (T)Scene.Add(typeof(T), this);

        public T GetComponent<T>() => Scene.Components.Where(it => it.gameObject == this).OfType<T>().FirstOrDefault();
    }

    public class Component : Object
    {
        public override string name => gameObject.name;

        public GameObject gameObject { get; internal set; }

        public Transform transform => gameObject.transform;

        public T GetComponent<T>() => gameObject.GetComponent<T>();

        public T GetComponentInChildren<T>(bool includeInactive) =>
            Scene.Components.Where(it => it is T && it.transform.IsChildOf(transform)).OfType<T>().FirstOrDefault();
    }

    public sealed class Shader : Object
    {
        public static Shader Find(string name) => new() { name = name };
    }

    public class Material : Object
    {
        public Shader shader { get; set; }
    }

    public class Renderer : Component
    {
        public Material material { get; } = new();
    }

    public class Behaviour : Component
    {
        public bool enabled { get; set; } = true;
    }

    public class MonoBehaviour : Behaviour
    {
        /// <summary>It runs the whole routine at once.</summary>
        public void StartCoroutine(IEnumerator routine)
        {
            while (routine.MoveNext()) { }
        }
    }

    public sealed class WaitForSeconds
    {
        public WaitForSeconds(float seconds) { }
    }

    public class MissingReferenceException : SystemException
    {
        public MissingReferenceException(string message) : base(message) { }
    }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class SerializeField : Attribute { }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class HideInInspector : Attribute { }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class TooltipAttribute : Attribute
    {
        public TooltipAttribute(string tooltip) { }
    }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class MinAttribute : Attribute
    {
        public MinAttribute(float min) { }
    }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class RangeAttribute : Attribute
    {
        public RangeAttribute(float min, float max) { }
    }

    [AttributeUsage(AttributeTargets.Class)]
    public sealed class PreferBinarySerialization : Attribute { }

    [AttributeUsage(AttributeTargets.Class)]
    public sealed class AddComponentMenu : Attribute
    {
        public AddComponentMenu(string menuName) { }
    }

    [AttributeUsage(AttributeTargets.Class)]
    public sealed class RequireComponent : Attribute
    {
        public RequireComponent(Type requiredComponent) { }
    }
}

namespace UnityEngine.Events
{
    public delegate void UnityAction();

    public delegate void UnityAction<T0>(T0 arg0);

    public class UnityEvent
    {
        private readonly List<UnityAction> listeners = new();

        public void AddListener(UnityAction call) => listeners.Add(call);

        public void Invoke()
        {
            foreach (UnityAction call in listeners) call();
        }
    }

    public class UnityEvent<T0>
    {
        private readonly List<UnityAction<T0>> listeners = new();

        public void AddListener(UnityAction<T0> call) => listeners.Add(call);

        public void Invoke(T0 arg0)
        {
            foreach (UnityAction<T0> call in listeners) call(arg0);
        }
    }
}
