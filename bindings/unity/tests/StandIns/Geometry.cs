// Stand-ins for Unity's space. Things turn only about y, and a parent does not move its children.

using System;

namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);

        public static Vector3 up => new(0, 1, 0);

        public static Vector3 one => new(1, 1, 1);

        public readonly float magnitude => MathF.Sqrt(Dot(this, this));

        public readonly Vector3 normalized => magnitude > 0 ? this * (1 / magnitude) : default;

        public static Vector3 operator +(Vector3 a, Vector3 b) => new(a.x + b.x, a.y + b.y, a.z + b.z);

        public static Vector3 operator -(Vector3 a, Vector3 b) => a + b * -1;

        public static Vector3 operator *(Vector3 a, float d) => new(a.x * d, a.y * d, a.z * d);

        public static float Dot(Vector3 lhs, Vector3 rhs) => lhs.x * rhs.x + lhs.y * rhs.y + lhs.z * rhs.z;

        public static float Distance(Vector3 a, Vector3 b) => (a - b).magnitude;

        public static float Angle(Vector3 from, Vector3 to) =>
            MathF.Acos(Math.Clamp(Dot(from.normalized, to.normalized), -1, 1)) * 180 / MathF.PI;

        public static Vector3 ProjectOnPlane(Vector3 vector, Vector3 planeNormal) => vector - planeNormal * Dot(vector, planeNormal);

        public static Vector3 MoveTowards(Vector3 current, Vector3 target, float maxDistanceDelta) =>
            current + (target - current).normalized * Math.Min(maxDistanceDelta, Distance(current, target));
    }

    public struct Quaternion
    {
        /// <summary>In radians, from z towards x.</summary>
        internal float Yaw;

        public static Quaternion Euler(float x, float y, float z) => new() { Yaw = y * MathF.PI / 180 };
    }

    public class Transform : Component
    {
        public Vector3 position { get; set; }

        public Vector3 localPosition { get => position; set => position = value; }

        public Vector3 localScale { get; set; }

        public Quaternion rotation { get; set; }

        public Vector3 forward => new(MathF.Sin(rotation.Yaw), 0, MathF.Cos(rotation.Yaw));

        public Vector3 up => Vector3.up;

        public Transform parent { get; private set; }

        public void SetParent(Transform p) => parent = p;

        public bool IsChildOf(Transform parent) => this == parent || (this.parent?.IsChildOf(parent) ?? false);

        public void LookAt(Transform target) =>
            rotation = new Quaternion { Yaw = MathF.Atan2(target.position.x - position.x, target.position.z - position.z) };
    }

    public static class Mathf
    {
        public static float Min(float a, float b) => Math.Min(a, b);

        public static float Max(float a, float b) => Math.Max(a, b);
    }
}
