// Norsk bokmål.

import alone from "./alone";
import game from "./game";
import screens from "./screens";

export default { ...screens, ...game, ...alone };
