#nullable enable
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Runtime.CompilerServices;

namespace WorldForge.Navigation
{
    public sealed class MapObject
    {
        /// <summary>exit, door, chest, item, npc or vassal.</summary>
        public string Type { get; internal set; } = "";
        /// <summary>The entity's id. For an exit, that of the location it leads to.</summary>
        public string Id { get; internal set; } = "";
        public Cell Cell { get; internal set; }
    }

    /// <summary>A location from above.</summary>
    public sealed class GameMap
    {
        static readonly ConditionalWeakTable<ContentPackage, ConcurrentDictionary<string, GameMap?>> Known =
            new ConditionalWeakTable<ContentPackage, ConcurrentDictionary<string, GameMap?>>();

        sealed class Tiled
        {
            public int Width { get; set; }
            public int Height { get; set; }
            public int Tilewidth { get; set; }
            public int Tileheight { get; set; }
            public List<Layer> Layers { get; set; } = new List<Layer>();
        }

        sealed class Layer
        {
            public string Name { get; set; } = "";
            public List<uint> Data { get; set; } = new List<uint>();
            public List<Thing> Objects { get; set; } = new List<Thing>();
        }

        sealed class Thing
        {
            public string Type { get; set; } = "";
            public double X { get; set; }
            public double Y { get; set; }
            public int Width { get; set; }
            public int Height { get; set; }
            public List<Property> Properties { get; set; } = new List<Property>();
        }

        sealed class Property
        {
            public string Name { get; set; } = "";
            public string Value { get; set; } = "";
        }

        GameMap(Tiled ground, Tiled things)
        {
            var blocked = ground.Layers.First(layer => layer.Name == "collision").Data.Select(tile => tile != 0).ToArray();
            var objects = new List<MapObject>();
            foreach (var thing in things.Layers.SelectMany(layer => layer.Objects))
            {
                // Tiled hangs a tile object from its bottom left corner.
                var at = new Cell((int)(thing.X / ground.Tilewidth), (int)((thing.Y - thing.Height) / ground.Tileheight));
                var id = thing.Properties.Find(property => property.Name == "entityId")?.Value;
                if (id != null) objects.Add(new MapObject { Type = thing.Type, Id = id, Cell = at });
                if (thing.Type == "start") Start = at;
                if (thing.Type != "door") continue;
                for (var y = at.Y; y < at.Y + thing.Height / ground.Tileheight; y++)
                    for (var x = at.X; x < at.X + thing.Width / ground.Tilewidth; x++)
                        blocked[y * ground.Width + x] = true;
            }
            (Grid, Objects) = (new TileGrid(ground.Width, ground.Height, blocked), objects);
        }

        /// <summary>Where an NPC cannot go: walls, and the doors of locks.</summary>
        public TileGrid Grid { get; }
        /// <summary>Where a player appears who did not come through an exit.</summary>
        public Cell Start { get; }
        public IReadOnlyList<MapObject> Objects { get; }

        public MapObject? Find(string? id) => Objects.FirstOrDefault(thing => thing.Id == id);

        /// <summary>Read when it is first asked for.</summary>
        public static GameMap? Of(ContentPackage content, string locationId) =>
            Known.GetOrCreateValue(content).GetOrAdd(locationId, id =>
            {
                Tiled? Read(string name) => content.File(name) is { } bytes ? Json.Parse<Tiled>(bytes, name) : null;
                var (ground, things) = (Read($"map.{id}.ground.tmj"), Read($"map.{id}.objects.tmj"));
                return ground == null || things == null ? null : new GameMap(ground, things);
            });

        /// <summary>The cells in the arguments of an action that follows a route, such as Patrol. They come after its location.</summary>
        public static IReadOnlyList<Cell> WaypointsOf(IReadOnlyList<string> args) =>
            args.Skip(1)
                .Select(arg => arg.Split(',').Select(part => int.Parse(part, CultureInfo.InvariantCulture)).ToList())
                .Select(parts => new Cell(parts[0], parts[1]))
                .ToList();
    }
}
