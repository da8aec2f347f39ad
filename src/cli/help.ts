export const HELP = `wasm-life: Conway's Game of Life, and its relatives

Usage
  wasm-life run FILE [-g N] [-o OUT]     Run N generations, and write the result
  wasm-life info FILE [--json]           Describe a pattern
  wasm-life find FILE PATTERN [--json]   List where a smaller pattern is in it
  wasm-life play [FILE]                  Animate it, or a soup, in the terminal
  wasm-life census FILE [--json]         Count the objects that it settles into
  wasm-life search --seed S --count N [-o OUT] [--json]
                                         Count the objects that N soups leave
  wasm-life merge FILE... [-o OUT] [--json]
                                         Add up searches of different soups
  wasm-life playground [FILE]            Serve the playground on this computer

FILE is in any format that the library reads, gzipped or not; - is standard input.

Examples
  wasm-life play
  echo 'b2o$2o$bo!' | wasm-life census -
  wasm-life run acorn.rle -g "2^70" -o later.mc.gz
  wasm-life run gun.rle -g 120 -o gun.gif --frames 30 --gap 1 --trails 6
  wasm-life play glider.rle --boundary kleinBottle --size 40x30
  wasm-life find machine.rle xq4_153
  wasm-life search --seed hello --count 1000
  wasm-life search --seed hello --count 1e6 --symmetry D8_1 -o hello.json

The board
  --rule RULE           A notation, a name such as HighLife, or a rule file:
                        .rule, .table or .tree
  --rules DIR           A folder of rule files, for the names that patterns use
  --boundary NAME       unbounded, toroidal, bounded, walled, kleinBottle,
                        crossSurface, sphere, tube or strip
  --size WxH            The field's size; a torus unless --boundary says otherwise
  --clip                Drop the cells that do not fit the field
  --no-history          Flatten a History or Super rule to two states
  --history             Keep its extra states (the default)
  --threads N           The most threads to use (default 1; for search, all)

run
  -g, --generations N   Such as 1000, 1e18 or "2^70" (default 0, which converts)
  -o, --output OUT      .rle, .mc, .cells or .json, each also .gz; .svg, .png, .gif
                        Without it, RLE goes to standard output
  --gpu                 Step a large field on the GPU. Needs: npm install webgpu
  A run that is interrupted, or cannot be written, is saved as NAME.rescued.mc.

Pictures (scaled to a usual size unless --cell-size or --shrink is given)
  --cell-size PIXELS    --gap PIXELS          --shrink POWER_OF_2
  --live-color COLOR    --dead-color COLOR    --grid-color COLOR
  --palette COLOR,...   --crop                --region X,Y,W,H

A GIF, which begins after the generations of -g
  --frames N            Default 100
  --stride N            Generations a frame (default 1)
  --delay MS            Time a frame (default 100)
  --trails N            Fade births and deaths over N frames

find, whose PATTERN is a file, an apgcode, or RLE such as 'bo$2bo$3o!'
  --phases N            Look for its first N generations (default: its period)
  --no-transforms       Do not look for its rotations and reflections
  --no-isolated         List matches that touch other cells too

search
  --start N             The index of the first soup (default 0)
  --symmetry NAME       C1 (the default), C2_1, C2_2, C2_4, C4_1, C4_4, D2_+1,
                        D2_+2, D2_x, D4_+1, D4_+2, D4_+4, D4_x1, D4_x4, D8_1, D8_4
  -o, --output OUT      Save as JSON every few seconds. Run again, the same
                        command carries on from OUT. merge reads these files

Others
  --max-generations N   For census: when to give up (default 100000)
  --max-population N    For census: how many cells are too many (default 100000)
  --port N              For playground (default: any that is free)
  -h, --help            -v, --version
`;
