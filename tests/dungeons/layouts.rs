//! What a correct layout becomes.

use emberwick::content::art::Terrain;
use emberwick::content::*;

use crate::packs::{load, test_files};
use crate::{LAYOUT, dungeon, layout, place, room};

/// A cell as authors count it.
fn cell(x: i32, y: i32) -> CellPos {
    CellPos::new(x + 1, y + 1)
}

fn object<'a>(pack: &'a Pack, room: &Room, at: CellPos) -> Option<&'a str> {
    room.grid.get(at)?.object.map(|id| pack.objects.name(id))
}

#[test]
fn rooms_are_placed_from_the_starting_room_by_links_that_run_both_ways() {
    let body = "<Room name='a' southRoom='b'/><Room name='b' eastRoom='c' northRoom='a'/>
        <Room name='c'/><Room name='far' roomDef='a' westRoom='a' southRoom='c' dark='true'/>";
    let settings = "<DungeonLayout startingRoom='b' title='Old Pit' tune='undercroft' ";
    let pack = load(&dungeon("").with(LAYOUT, layout(body).replace("<DungeonLayout ", settings)));
    let level = place(&pack);
    let rooms: Vec<_> = level.rooms.iter().map(|it| (it.at.x, it.at.y, it.dark)).collect();
    assert_eq!(rooms, [(0, -1, false), (0, 0, false), (1, 0, false), (1, -1, true)]);
    let doors = |index: usize| Dir::ALL.map(|side| level.rooms[index].door(side).map(|it| it.to));
    assert_eq!(
        [doors(0), doors(2)],
        [[None, Some(3), Some(1), None], [Some(3), None, None, Some(1)]]
    );
    assert_eq!((level.entrances[0].room, level.entrances[0].at), (1, Xy::new(128, 96)));
    assert_eq!((level.title.as_str(), level.tune), ("Old Pit", pack.soundtrack.tune("undercroft")));
}

#[test]
fn a_door_is_the_same_from_both_sides_unless_it_is_one_way() {
    use DoorKind::*;
    let kinds = ["open", "switch", "shutter", "Locked", "boss", "sealed", "one-way"];
    let room = |(index, kind)| {
        format!(
            "<Room name='{index}' roomDef='a' eastRoom='{}'><Object name='switch' at='1,1'/>
            <Door side='east' kind='{kind}' needs='sword'/><Trigger when='switches' do='open east'/></Room>",
            index + 1
        )
    };
    let body: String = kinds.into_iter().enumerate().map(room).collect();
    let pack = load(&dungeon(&(body + "<Room name='7' roomDef='a'/>")));
    let pairs = place(&pack).rooms.windows(2);
    let pairs =
        pairs.map(|pair| [pair[0].door(Dir::East).unwrap(), pair[1].door(Dir::West).unwrap()]);
    let found: Vec<_> = pairs.clone().map(|doors| doors.map(|door| door.kind)).collect();
    assert_eq!(found[..6], [Open, Switch, Shutter, Locked, Boss, Sealed].map(|kind| [kind; 2]));
    assert_eq!(found[6], [Open, Sealed]);
    assert!(pairs.into_iter().all(|doors| doors.map(|door| door.needs.clauses.len()) == [1, 0]));
}

#[test]
fn stairs_join_floors_and_may_be_covered_or_come_later() {
    let body = "<Room name='a'><Stairs at='1,2' down='b' arrive='3,4'/><Stairs at='0,0' up='c'/>
        <Object name='block' at='0,0'/></Room><Room name='b'/>
        <Room name='c'><Trigger when='cleared' do='put stairs-down 0,0'/></Room>";
    let pack = load(&dungeon(body));
    let Level { rooms, entrances, .. } = place(&pack);
    assert_eq!(rooms.iter().map(|room| room.at.floor).collect::<Vec<_>>(), [0, -1, 1]);
    let arrival = |portal: &Portal| match portal.to {
        Destination::Within(index) => (entrances[index].room, entrances[index].at.cell()),
        _ => panic!("{portal:?}"),
    };
    assert_eq!(arrival(&rooms[0].portals[0]), (1, cell(3, 4)));
    assert_eq!(arrival(&rooms[1].portals[0]), (0, cell(1, 2)));
    assert_eq!(rooms[1].portals[0].area, cell(3, 4).rect());
    let steps = [(0, cell(1, 2)), (1, cell(3, 4)), (0, cell(0, 0)), (2, cell(0, 0))];
    let steps = steps.map(|(room, at)| object(&pack, &rooms[room], at));
    assert_eq!(steps, [Some("stairs-down"), Some("stairs-up"), Some("block"), None]);
    assert_eq!(rooms[0].props[&cell(0, 0)].hides, pack.objects.id("stairs-up"));
}

#[test]
fn elements_fill_a_room() {
    let body = "<Room name='a'>
        <Item name='key' at='0,0' needs='boomerang'/><Hidden object='switch' at='1, 0'/>
        <Item name='map' at='2,0'/><Chest item='purse' at='3,0'/><Item name='heart' at='4,0'/>
        <Sign at='5,0'>Mind the <!-- deep --> step.</Sign>
        <Actor name='slime' at='6.5,4.5' when='not test-rang'/>
        <Entrance name='gate' at='13,9' facing='west'/><Portal to='test/gate' at='0,9' needs='sword'/>
        <Trigger name='bell' when='changed 1,0' lasting='true' do='set test-rang; spawn bat 2,2'/>
        <Solution>1,1 use north; 1, 0
        3,3 dash east</Solution></Room>";
    let pack = load(&dungeon(body).with("rooms/test/a.txt", room(&["ppc"])));
    let (level, room) = (place(&pack), &place(&pack).rooms[0]);
    let objects = [0, 1, 2, 3, 4, 5].map(|x| object(&pack, room, cell(x, 0)).unwrap_or("-"));
    assert_eq!(objects, ["pot", "pot", "chest", "chest", "-", "sign"]);
    let items = room.props.values().map(|prop| prop.item.map_or("-", |id| pack.items.name(id)));
    assert_eq!(items.collect::<Vec<_>>(), ["key", "-", "map", "purse", "heart", "-"]);
    assert_eq!(
        room.props[&cell(0, 0)].needs.clauses,
        [[(Fact::Has(pack.items.id("boomerang").unwrap()), true)]]
    );
    assert_eq!(room.switches, [cell(1, 0)]);
    let sign = &pack.dialogues[room.props[&cell(5, 0)].dialogue.unwrap()];
    assert_eq!(sign.speeches[0].pages, [["Mind the step."]]);
    assert_eq!((room.spawns[0].at, room.spawns[0].when.clauses.len()), (Xy::new(128, 96), 1));

    let Entrance { name, at, facing, .. } = &level.entrances[0];
    assert_eq!((name.as_str(), *at, *facing), ("gate", cell(13, 9).centre(), Dir::West));
    let gate =
        Destination::Level { level: pack.levels.id("test").unwrap(), entrance: "gate".into() };
    assert_eq!((&room.portals[0].to, room.portals[0].area), (&gate, cell(0, 9).rect()));
    let Trigger { name, when, lasting, effects, .. } = &room.triggers[0];
    assert_eq!((name.as_str(), when, *lasting), ("bell", &When::Changed(cell(1, 0)), true));
    assert_eq!(effects[1], Effect::Spawn(cell(2, 2), pack.species.id("bat").unwrap()));
    let steps: Vec<_> = room.solution.iter().map(|step| (step.at, step.act)).collect();
    let acts = [Some((Act::Use, Dir::North)), None, Some((Act::Dash, Dir::East))];
    assert_eq!(
        steps,
        [cell(1, 1), cell(1, 0), cell(3, 3)].into_iter().zip(acts).collect::<Vec<_>>()
    );
    for species in ["slime", "bat"] {
        let animation = pack.species[pack.species.id(species).unwrap()].states[0].animation;
        let piece = pack.animations[animation].frames().next().unwrap().parts[0].piece;
        assert!(
            pack.sprites.tile(pack.sprites.page(&room.sprites, None), piece).is_some(),
            "{species}"
        );
    }
}

#[test]
fn rooms_that_share_a_definition_take_their_own_enemies_in_turn() {
    let body = "<RoomDefs><RoomDef name='f' roomFile='a.txt' dataFile='f.txt'>
        <Item name='heart' at='5,5'/></RoomDef></RoomDefs>
        <Room name='f' eastRoom='g'/><Room name='g' roomDef='f' enemy='bat slime'/>";
    let pack = load(&dungeon(body).with("rooms/test/f.txt", room(&["e.e", "e"])));
    let foes = |room: &Room| {
        room.spawns.iter().map(|it| pack.species.name(it.species)).collect::<Vec<_>>()
    };
    let rooms = &place(&pack).rooms;
    assert_eq!(
        rooms.iter().map(foes).collect::<Vec<_>>(),
        [["skeleton"; 3], ["bat", "slime", "bat"]]
    );
    assert!(rooms.iter().all(|room| room.props.contains_key(&cell(5, 5))));
}

#[test]
fn a_grid_has_walls_shade_and_edges() {
    let rows = ["", "..#...oo", "......oo", "", "......##", "......##"];
    let pack = load(&dungeon("<Room name='a'/>").with("rooms/test/a.txt", room(&rows)));
    let (level, room) = (place(&pack), &place(&pack).rooms[0]);
    let tiles = &pack.tilesets[room.tileset].tiles;
    let look = |x, y| room.grid.get(cell(x, y)).unwrap().metatile;
    let (shade, hole) = (tiles["floor"].shade.unwrap(), &tiles["hole"]);
    assert_eq!([look(0, 0), look(2, 2), look(3, 1)], [shade.both, shade.north, shade.west]);
    assert_eq!([look(6, 1), look(6, 2)], [hole.edge.unwrap(), hole.variants[0]]);
    let walls = [
        (14, 10, "corner-south-east"),
        (-1, 3, "wall-west"),
        (3, 10, "wall-south"),
        (4, 4, "floor"),
    ];
    assert!(walls.iter().all(|&(x, y, tile)| tiles[tile].variants.contains(&look(x, y))));
    let solid = room.grid.iter().filter(|(_, cell)| cell.terrain == Terrain::Solid).count();
    assert_eq!(solid, 16 * 12 - 14 * 10 + 5);
    assert_eq!(level.entrances[0].at.cell(), cell(6, 3), "the start moves off the pillars");
}

#[test]
fn another_dungeon_data_file_changes_the_look_and_the_meaning_of_marks() {
    let flooded = "<DungeonData tileset='crypt' base='../palettes/stone.xml'>
        <TilePalette><Tile char='o' tile='liquid'/></TilePalette></DungeonData>";
    let cases = [
        ("../palettes/crypt.xml", "crypt", Terrain::Hole),
        ("../palettes/stone.xml", "stone", Terrain::Hole),
        ("flooded.xml", "crypt", Terrain::Liquid),
    ];
    for (file, tileset, terrain) in cases {
        let files = dungeon("")
            .with(LAYOUT, layout("<Room name='a'/>").replace("../palettes/stone.xml", file))
            .with("rooms/test/flooded.xml", flooded)
            .with("rooms/test/a.txt", room(&["op"]));
        let pack = load(&files);
        let room = &place(&pack).rooms[0];
        assert_eq!(pack.tilesets.name(room.tileset), tileset);
        assert_eq!(room.grid.get(cell(0, 0)).unwrap().terrain, terrain);
        assert_eq!(object(&pack, room, cell(1, 0)), Some("pot"));
    }
}

#[test]
fn the_first_example_in_the_reference_loads() {
    let blocks: Vec<_> = include_str!("../../docs/dungeons.md").split("```").collect();
    let [layout, hall] = [blocks[1], blocks[3]].map(|block| block.split_once('\n').unwrap().1);
    let pack = load(&test_files().with(LAYOUT, layout).with("rooms/test/hall.txt", hall));
    assert_eq!(place(&pack).rooms.len(), 3);
}
