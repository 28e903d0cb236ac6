// Reads a dungeonscope JSON file into the classes of Maps.cs, with no library.
// Like JsonUtility, it fills public fields by name and skips the fields that a class lacks.

using System;
using System.Collections;
using System.Globalization;
using System.Text.RegularExpressions;

namespace Dungeonscope
{
    public sealed class MapLoader
    {
        /// Returns a Maze, Graph, Dungeon, NodeMap or FloorPlan, or throws a FormatException.
        public static Map Load(string json)
        {
            var head = Read<Map>(json);
            if (head.format != 1) throw new FormatException($"format is {head.format}, and not 1");
            switch (head.algorithm)
            {
                case "maze": return Read<Maze>(json);
                case "graph": return Read<Graph>(json);
                case "dungeon": return Read<Dungeon>(json);
                case "node-map": return Read<NodeMap>(json);
                case "floor-plan": return Read<FloorPlan>(json);
                default: throw new FormatException($"algorithm \"{head.algorithm}\" is unknown");
            }
        }

        const int MaxDepth = 16;
        static readonly Regex Tokens = new Regex(@"""(?:[^""\\]|\\.)*""|[\w.+-]+|[^\s\uFEFF]");
        Match next;

        static T Read<T>(string json) =>
            (T)new MapLoader { next = Tokens.Match(json) }.Value(typeof(T), "the file", 0);

        /// Skips the value if `type` is null.
        object Value(Type type, string name, int depth)
        {
            if (depth > MaxDepth) throw new FormatException($"{name} is nested too deeply");
            string token = Take();
            bool isScalar = type != null && (type.IsPrimitive || type == typeof(string));
            if (token == "{" && !isScalar && type?.IsArray != true) return Fields(type, depth);
            if (token == "[" && type?.IsArray != false) return Items(type, name, depth);
            if (type == null) return null;
            try
            {
                if (type == typeof(string) && token[0] == '"') return token.Trim('"');
                if (type.IsPrimitive) return Convert.ChangeType(token, type, CultureInfo.InvariantCulture);
            }
            catch (Exception error) when (error is FormatException || error is OverflowException) { }
            throw new FormatException($"{name} must be of type {type.Name}, but has {token}");
        }

        object Fields(Type type, int depth)
        {
            object result = type == null ? null : Activator.CreateInstance(type);
            for (bool first = true; HasMore("}", first); first = false)
            {
                string name = Take().Trim('"');
                Expect(":");
                var field = type?.GetField(name);
                object value = Value(field?.FieldType, name, depth + 1);
                field?.SetValue(result, value);
            }
            return result;
        }

        object Items(Type type, string name, int depth)
        {
            var items = new ArrayList();
            for (bool first = true; HasMore("]", first); first = false)
                items.Add(Value(type?.GetElementType(), name, depth + 1));
            return type == null ? null : items.ToArray(type.GetElementType());
        }

        bool HasMore(string closer, bool first)
        {
            bool isEnd = next.Value == closer;
            if (isEnd || !first) Expect(isEnd ? closer : ",");
            return !isEnd;
        }

        void Expect(string mark)
        {
            int place = next.Index;
            if (Take() != mark) throw new FormatException($"expected {mark} at character {place}");
        }

        string Take()
        {
            if (!next.Success) throw new FormatException("the file ends too early");
            string token = next.Value;
            next = next.NextMatch();
            return token;
        }
    }
}
