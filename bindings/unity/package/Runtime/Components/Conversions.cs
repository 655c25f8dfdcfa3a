using UnityEngine;

namespace Bossforge
{
    /// <summary>Between Unity's space and the engine's, whose x and y are Unity's x and z.</summary>
    public static class Conversions
    {
        /// <summary>A place in metres, as the engine has it.</summary>
        public static GroundPosition ToPosition(this Vector3 at) => GroundPosition.FromMetres(at.x, at.z, at.y);

        /// <summary>A place or a speed, in metres.</summary>
        public static Vector3 ToVector3(this GroundPosition at) => new Vector3(at.X, at.Height, at.Y) * 0.001f;

        /// <summary>The way that a vector points along the ground, if any.</summary>
        public static GroundAngle? ToAngle(this Vector3 way) => GroundAngle.Of(way.x, way.z);

        /// <summary>The rotation whose forward is this way.</summary>
        public static Quaternion ToRotation(this GroundAngle facing) => Quaternion.Euler(0, 90 - facing.InDegrees, 0);
    }
}
