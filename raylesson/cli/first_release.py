"""What the first release's notebooks hold. Learners still have copies, and a copy is never updated."""

EXERCISES = {
    "01_circles": ["to_radians", "point_at", "circle_points"],
    "02_lookup_tables": ["make_table", "look_up", "sine_from"],
    "03_ray_stepping": ["wall_at", "march_ray", "march_safely"],
    "04_raycaster": ["ray_angles", "column_height", "turn", "move"],
    "05_straight_walls": ["depth_of", "plane_angles", "focal_length", "room_distance"],
    "06_exact_rays": ["first_crossing", "cast_ray", "slide"],
    "07_originals": ["nearest_cell", "fixed_step"],
    "08_looking_and_aiming": ["horizon_row", "screen_row", "shot_height", "aim_at"],
    "09_textures": ["texel", "texture_u", "fog_amount"],
    "10_floors_and_speed": ["row_depth", "floor_grid", "sky_column"],
    "11_sprites_doors_windows": ["sprite_view", "door_stops", "bounce"],
    "12_layers": ["top_rows", "footing"],
    "13_bug_hunt": [f"suspect_{number}" for number in range(1, 10)],
    "14_your_game": ["chase", "can_see"],
}

# The fingerprint of each function to be repaired, with its bug still in it.
UNREPAIRED = {
    "suspect_1": "144696df8a781159",
    "suspect_2": "eb623b1b4cabae41",
    "suspect_3": "07cb3e0a3ff81a2c",
    "suspect_4": "643d79f7dea222f0",
    "suspect_5": "cd5dc8392a1d136b",
    "suspect_6": "ab967a2381029377",
    "suspect_7": "44f336bf8e11e708",
    "suspect_8": "0f3914cf8e5a90ba",
    "suspect_9": "c1197b4b0736bf4c",
}
