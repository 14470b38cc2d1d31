// Norsk bokmål.

import alone from "./alone";
import box from "./box";
import game from "./game";
import owner from "./owner";
import screens from "./screens";

export default { ...screens, ...game, ...alone, ...box, ...owner };
