using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;

namespace Bossforge.Tests
{
    /// <summary>Lists what a game's scripts can name, and the fields that its scenes hold.</summary>
    internal static class Api
    {
        private const BindingFlags Own = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;

        internal static int Print()
        {
            IEnumerable<Type> types = new[] { typeof(Pack), typeof(BossPhaseController) }.SelectMany(type => type.Assembly.GetExportedTypes());
            foreach (Type type in types.OrderBy(Name, StringComparer.Ordinal))
            {
                Console.WriteLine($"{Name(type)} : {Name(type.BaseType ?? typeof(object))}");
                foreach (string line in type.GetMembers(Own).Select(Line).Where(line => line != null).OrderBy(line => line, StringComparer.Ordinal))
                {
                    Console.WriteLine($"    {line}");
                }
            }
            return 0;
        }

        private static string Line(MemberInfo member) => member switch
        {
            FieldInfo { IsPublic: true, IsLiteral: true } field => $"{field.Name} = {field.GetRawConstantValue()}",
            FieldInfo { IsPublic: true, IsSpecialName: false } field => $"{field.Name}: {Name(field.FieldType)}",
            FieldInfo field when field.IsDefined(typeof(SerializeField)) => $"{field.Name}: {Name(field.FieldType)}, in scenes",
            MethodBase method when method.IsPublic || method.IsFamily => Signature(method),
            _ => null,
        };

        private static string Signature(MethodBase method)
        {
            IEnumerable<string> parameters = method.GetParameters().Select(it => $"{Name(it.ParameterType)} {it.Name}{(it.IsOptional ? "?" : "")}");
            string result = method is MethodInfo info ? $": {Name(info.ReturnType)}" : "";
            return $"{method.Name}({string.Join(", ", parameters)}){result}{(method.IsStatic ? ", static" : "")}";
        }

        private static string Name(Type type) =>
            type.IsGenericType ? $"{type.Name.Split('`')[0]}<{string.Join(", ", type.GetGenericArguments().Select(Name))}>" : type.Name;
    }
}
