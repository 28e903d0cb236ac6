// Loads exported maps, and finds the shortest way through each as a game would.
//
//     mcs -out:walk.exe *.cs
//     mono walk.exe dungeon-7.json

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Dungeonscope;

static class Program
{
    static int Main(string[] paths)
    {
        try
        {
            foreach (string path in paths)
                Console.WriteLine(Describe(MapLoader.Load(File.ReadAllText(path))));
            return 0;
        }
        catch (Exception error) when (error is FormatException || error is IOException)
        {
            Console.Error.WriteLine(error.Message);
            return 1;
        }
    }

    static string Describe(Map map)
    {
        if (map is Maze maze)
        {
            int[] offsets = { -1, 1, -maze.columns, maze.columns };
            int steps = Steps(Index(maze.start, maze.columns), Index(maze.goal, maze.columns), cell =>
                offsets.Where((_, side) => (maze.doors[cell] >> side & 1) == 1).Select(by => cell + by));
            return $"maze {maze.options.seed}: {steps} steps to the goal";
        }
        if (map is Dungeon dungeon)
        {
            int[] offsets = { -1, 1, -dungeon.columns, dungeon.columns };
            int steps = Steps(Index(dungeon.start, dungeon.columns), Index(dungeon.goal, dungeon.columns),
                tile => offsets.Select(by => tile + by).Where(beside => dungeon.tiles[beside] >= 2));
            return $"dungeon {dungeon.options.seed}: {steps} steps to the goal";
        }
        if (map is FloorPlan plan)
        {
            var beyond = plan.doorTiles.ToLookup(door => door.room, door => plan.doorTiles[door.twin].room);
            int doors = Steps(plan.start, plan.boss, room => beyond[room]);
            return $"floor plan {plan.options.seed}: {doors} doors to the boss";
        }
        if (map is NodeMap run)
        {
            int links = Steps(run.start, run.boss, node => run.nodes[node].neighbors);
            return $"node map {run.options.seed}: {links} links to the boss";
        }
        var graph = (Graph)map;
        return $"graph {graph.options.seed}: {(graph.tree.Length + graph.loops.Length) / 2} edges";
    }

    static int Index(int[] place, int columns) => place[1] * columns + place[0];

    /// Breadth-first search. Returns -1 if there is no way.
    static int Steps(int start, int goal, Func<int, IEnumerable<int>> neighbors)
    {
        var seen = new HashSet<int> { start };
        var wave = new List<int> { start };
        for (int steps = 0; wave.Count > 0; steps++)
        {
            if (wave.Contains(goal)) return steps;
            wave = wave.SelectMany(neighbors).Where(seen.Add).ToList();
        }
        return -1;
    }
}
