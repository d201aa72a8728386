// Prints the public members of the library that it is compiled with.
using System;
using System.Linq;
using System.Reflection;

static class Names
{
    static string Manner(MemberInfo member)
    {
        var field = member as FieldInfo;
        if (field != null)
            return (field.IsStatic ? " static" : "") + (field.IsInitOnly ? " readonly" : "");
        var method = member as MethodBase;
        if (method == null)
            return "";
        var parameters = method.GetParameters().Select(each => " " + each.Name + (each.IsOptional ? "=" : ""));
        return (method.IsStatic ? " static" : "") + string.Concat(parameters);
    }

    static void Main()
    {
        const BindingFlags Own =
            BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;
        foreach (Type type in Assembly.GetExecutingAssembly().GetExportedTypes())
        {
            Console.WriteLine(type + " : " + type.BaseType);
            foreach (MemberInfo member in type.GetMembers(Own).Where(each => !each.Name.StartsWith("get_")))
                Console.WriteLine(type + ": " + member + Manner(member));
        }
    }
}
