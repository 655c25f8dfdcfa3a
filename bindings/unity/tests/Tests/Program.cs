using System;
using System.Globalization;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using StandIns;

namespace Bossforge.Tests
{
    /// <summary>Runs each public method of each class whose name ends in Tests, in a folder that has the package and the replays.</summary>
    public static class Program
    {
        internal static bool IsMono => Type.GetType("Mono.Runtime") != null;

        public static int Main(string[] args)
        {
            if (args.FirstOrDefault() == "--api") return Api.Print();
            if (args.Length > 0) return MonoTests.InAnotherDomain(args[0]);

            // Nothing may depend on the locale, so every test runs in one that has a decimal comma.
            var culture = (CultureInfo)CultureInfo.InvariantCulture.Clone();
            (culture.NumberFormat.NumberDecimalSeparator, culture.NumberFormat.NumberGroupSeparator) = (",", ".");
            CultureInfo.CurrentCulture = culture;

            MethodInfo[] tests = typeof(Program).Assembly.GetTypes()
                .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal) && (IsMono || type != typeof(MonoTests)))
                .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static)).ToArray();
            int failed = tests.Count(test => !Passes(test));
            Console.WriteLine($"{(IsMono ? "mono" : "dotnet")}: {tests.Length - failed} passed, {failed} failed");
            return failed == 0 && tests.Length > 0 ? 0 : 1;
        }

        /// <summary>How many things the native library holds, once the finalizers have run.</summary>
        internal static int LiveHandles()
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
            return (int)bf_live_handles();
        }

        private static bool Passes(MethodInfo test)
        {
            try
            {
                test.Invoke(null, BindingFlags.DoNotWrapExceptions, null, null, null);
                return true;
            }
            catch (Exception error)
            {
                Console.Error.WriteLine($"{test.DeclaringType.Name}.{test.Name}: {error}\n");
                return false;
            }
            finally
            {
                Scene.Clear();
            }
        }

        [DllImport("bossforge_c")]
        private static extern nuint bf_live_handles();
    }
}
