using System.Linq;
using static Bossforge.Tests.Check;

namespace Bossforge.Tests
{
    /// <summary>A script can use the package beside Unity's own namespaces.</summary>
    public static class NameTests
    {
        public static void NoTypeHasTheNameOfOneOfUnitys()
        {
            var theirs = typeof(UnityEngine.UIElements.Label).Assembly.GetExportedTypes().Where(it => it.Namespace != "StandIns");
            var ours = new[] { typeof(Pack), typeof(AnimatedBoss) }.SelectMany(it => it.Assembly.GetExportedTypes());
            Lines("", ours.Select(it => it.Name).Intersect(theirs.Select(it => it.Name)));
        }
    }
}
