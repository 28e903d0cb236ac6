// The shapes of dungeonscope's JSON files. Unity's JsonUtility needs only this file.
// x grows right and y grows down. A place is an array of x and y.

using System;

namespace Dungeonscope
{
    /// Read a file as this first, to learn which of the others it is.
    [Serializable] public class Map { public int format; public string algorithm; }

    [Serializable] public class Maze : Map
    {
        public MazeOptions options;
        public int columns, rows;
        public int[] start, goal;
        /// A mask for each cell, row by row: left 1, right 2, up 4, down 8.
        public int[] doors;
    }

    [Serializable] public class MazeOptions
    {
        public long seed;
        public int columns, rows;
        public int[] start;
        public string frontier;
    }

    [Serializable] public class Graph : Map
    {
        public GraphOptions options;
        public double[] points;
        /// Point indices: three for each triangle, and two for each edge.
        public int[] triangles, tree, loops, duplicates;
    }

    [Serializable] public class GraphOptions
    {
        public long seed;
        public int count;
        public double[] points;
        public double loopChance, superTriangle;
    }

    [Serializable] public class Dungeon : Map
    {
        public DungeonOptions options;
        public int columns, rows;
        /// Row by row: 0 void, 1 wall, 2 room, 3 corridor, 4 door.
        public int[] tiles;
        public DungeonRoom[] rooms;
        public DungeonDoor[] doors;
        /// Two room indices for each corridor.
        public int[] connections;
        public int entrance, exit;
        public int[] start, goal;
    }

    [Serializable] public class DungeonOptions
    {
        public long seed;
        public int rooms, minRoomSize, maxRoomSize, spread;
        public double loopChance;
        public string shape;
    }

    [Serializable] public class Area { public int x, y, width, height; }
    [Serializable] public class DungeonRoom : Area { public string kind; public int[] neighbors; }
    [Serializable] public class DungeonDoor { public int x, y, room; public string side; }

    [Serializable] public class NodeMap : Map
    {
        public NodeMapOptions options;
        public Frame frame;
        public MapNode[] nodes;
        public Link[] links;
        public int start, boss;
        public BezierCurve[] curves;
    }

    [Serializable] public class NodeMapOptions
    {
        public long seed;
        public int nodes, curves, maxLinks;
        public BezierCurve[] ownCurves;
        public double linkDistance;
    }

    [Serializable] public class Frame { public double x, y, width, height; }
    [Serializable] public class Link { public int[] nodes; public bool tree; }
    [Serializable] public class BezierCurve { public double[] points; }

    [Serializable] public class MapNode
    {
        public double x, y;
        public string kind;
        public int mapId;
        public int[] neighbors;
    }

    [Serializable] public class FloorPlan : Map
    {
        public FloorPlanOptions options;
        public int columns, rows;
        /// The room in each cell, row by row, or -1.
        public int[] cells;
        public PlanRoom[] rooms;
        public PlanDoor[] doors;
        public DoorTile[] doorTiles;
        public Block[] floors, walls;
        public int start, boss;
    }

    [Serializable] public class FloorPlanOptions
    {
        public long seed;
        public int rooms, tilesPerCell;
        public double branchChance, largeChance;
    }

    [Serializable] public class PlanRoom : Area
    {
        public string kind;
        public int[] cells, center, neighbors;
        public int distance;
    }

    [Serializable] public class PlanDoor { public int[] rooms, cells; }
    [Serializable] public class Block : Area { public int room; }

    /// A player who steps on one goes to doorTiles[twin].arrival.
    [Serializable] public class DoorTile
    {
        public int x, y, room, twin;
        public string direction;
        public int[] arrival;
    }
}
