using System;

namespace Bossforge
{
    /// <summary>A direction on the ground. 0° is along x, and 90° along y.</summary>
    public readonly struct GroundAngle
    {
        /// <summary>A direction in 65,536ths of a turn, which is exactly how it is kept.</summary>
        public GroundAngle(ushort bits) => Bits = bits;

        /// <summary>The direction in 65,536ths of a turn.</summary>
        public ushort Bits { get; }

        /// <summary>The direction in degrees, from 0 up to 360.</summary>
        public float InDegrees => Bits * (360f / 65536);

        /// <summary>A direction in degrees. Any number will do: -90 is 270.</summary>
        public static GroundAngle Degrees(float degrees) => float.IsFinite(degrees)
            ? new GroundAngle(unchecked((ushort)(int)Math.Round(degrees % 360 * (65536 / 360.0))))
            : throw new ArgumentOutOfRangeException(nameof(degrees), "It is not a finite number.");

        /// <summary>The direction of a stick or of a step. No step at all has none.</summary>
        public static GroundAngle? Of(float x, float y) =>
            x == 0 && y == 0 ? null : Degrees((float)(Math.Atan2(y, x) * 180 / Math.PI));
    }

    public partial struct GroundPosition
    {
        /// <summary>A place in millimetres.</summary>
        public GroundPosition(int x, int y, int height = 0) => (X, Y, Height) = (x, y, height);

        /// <summary>A place in metres, to the nearest millimetre.</summary>
        public static GroundPosition FromMetres(float x, float y, float height = 0) =>
            new(Millimetres(x, nameof(x)), Millimetres(y, nameof(y)), Millimetres(height, nameof(height)));

        private static int Millimetres(float metres, string name) => Math.Abs(metres) <= 2e6
            ? (int)Math.Round(metres * 1000.0)
            : throw new ArgumentOutOfRangeException(name, "It is not a number of metres that a place can have.");
    }
}
