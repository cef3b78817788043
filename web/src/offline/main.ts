import "./install";
import "../main";
